-- Classes and objects in the shape that tolua++ gave them, since frameworks look inside.
--
-- An object is a userdata. Its metatable holds its class's methods, and inherits from its base's.
-- The table that scripts name, such as cc.Node, is empty but for ".isclass" and has the same
-- metatable. What a script stores on an object goes in a table of its own, the peer.
local host = ...
local error, getmetatable, rawget, rawset, setmetatable, type =
  error, getmetatable, rawget, rawset, setmetatable, type
local realMetatable, setRealMetatable = debug.getmetatable, debug.setmetatable

local metatables, names, originals = {}, {}, {}

-- Games use it as a key.
local function describe(value)
  if type(value) == "table" then return "table: " .. tolua.type(value) end
  return ("userdata: 0x%08x"):format(host.serialOf(value))
end

local function getpeer(object)
  local metatable = type(object) == "userdata" and realMetatable(object)
  return metatable and rawget(metatable, ".peer") or nil
end

-- An object with a peer gets a metatable of its own, so that no lookup has to leave Lua.
local function setpeer(object, peer)
  local class = getmetatable(object)
  if type(object) ~= "userdata" or not names[class] then
    error("tolua.setpeer: expected an object of the engine's", 2)
  end
  setRealMetatable(object, peer == nil and class or {
    [".peer"] = peer,
    __metatable = class,
    __newindex = peer,
    __tostring = describe,
    __index = function(_, key)
      local value = peer[key]
      if value == nil then return class[key] end
      return value
    end,
  })
end

local function assign(target, key, value)
  if type(target) == "userdata" then return setpeer(target, { [key] = value }) end
  rawset(rawget(target, ".isclass") and getmetatable(target) or target, key, value)
end

local function newClass(name, base)
  local metatable = { __newindex = assign, __tostring = describe }
  metatable.__index = metatable
  metatables[name], names[metatable] = setmetatable(metatable, base), name
  originals[metatable] = setmetatable({}, { __index = originals[base] })

  local space, short = name:match("(.*)%.(.*)")
  if not rawget(_G, space) then rawset(_G, space, {}) end
  _G[space][short] = setmetatable({ [".isclass"] = true }, metatable)
  return metatable, _G[space][short]
end

local function declare(name, base, members)
  local metatable = metatables[name] or newClass(name, metatables[base])
  for key, member in pairs(members) do
    rawset(metatable, key, member)
    originals[metatable][key] = member
  end
  return metatable
end

local function iskindof(object, name)
  local class = getmetatable(object)
  while names[class] and names[class] ~= name do class = getmetatable(class) end
  return names[class] ~= nil
end

tolua = { getpeer = getpeer, setpeer = setpeer, iskindof = iskindof }

function tolua.type(value)
  local name = names[getmetatable(value) or false]
  if not name then return type(value) end
  return type(value) == "table" and "class " .. name or name
end

-- An object always has its most derived class, so there is nothing to change.
function tolua.cast(object) return object end

function tolua.isnull(object)
  return type(object) ~= "userdata" or host.isReleased(object)
end

-- The engine's own method, whatever a script has put in its place.
function tolua.getcfunction(object, name)
  local original = originals[getmetatable(object) or false]
  return original and original[name]
end

-- These tune tolua's own tables and its collector.
for name in ("takeownership releaseownership getregval setregval getubox setubox"):gmatch("%S+") do
  tolua[name] = function() end
end

-- For a class that has no methods of the engine's.
package.loaded["copra.tolua"] = function(name)
  if not metatables[name] then newClass(name) end
end

host.connect(declare, {
  lookUp = function(path)
    local value = _G
    for name in path:gmatch("[^.]+") do value = value and value[name] end
    return value
  end,
  listResults = function(callback)
    return function(...) return { callback(...) } end
  end,
})
