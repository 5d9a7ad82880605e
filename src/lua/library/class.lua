-- Classes written in Lua, which may extend the engine's.

-- A metatable that looks in `first`, and then wherever `metatable` did.
local function inFront(first, metatable)
  local combined = {}
  for key, value in pairs(metatable) do combined[key] = value end
  local behind = metatable.__index
  if type(behind) == "function" then
    function combined.__index(self, key)
      local value = first[key]
      if value == nil then return behind(self, key) end
      return value
    end
  elseif behind then
    function combined.__index(_, key)
      local value = first[key]
      if value == nil then return behind[key] end
      return value
    end
  else
    combined.__index = first
  end
  return combined
end

function setmetatableindex(object, index)
  return setmetatable(object, inFront(index, getmetatable(object) or {}))
end

-- Each base is a class of Lua's, a class of the engine's, or a function that makes the instance.
function class(name, ...)
  local cls, bases = { __cname = name }, {}
  for i = 1, select("#", ...) do
    local base = select(i, ...)
    if type(base) == "function" then
      cls.__create = base
    elseif type(base) == "table" then
      if rawget(base, "__native") then cls.__create = function() return base:create() end end
      bases[#bases + 1] = base
    elseif base ~= nil then
      error(("class: %s cannot extend a %s"):format(name, type(base)), 2)
    end
  end
  cls.__index, cls.__supers, cls.super = cls, bases, bases[1]
  setmetatable(cls, {})
  for i = #bases, 1, -1 do setmetatableindex(cls, bases[i]) end
  if not cls.ctor then cls.ctor = function() end end

  local metatables = {}
  function cls.new(...)
    local instance = cls.__create and cls.__create(...) or {}
    local own = getmetatable(instance)
    if own and not metatables[own] then metatables[own] = inFront(cls, own) end
    setmetatable(instance, own and metatables[own] or cls)
    instance.class = cls
    instance:ctor(...)
    return instance
  end
  function cls.create(_, ...) return cls.new(...) end
  return cls
end

local function descends(cls, name)
  if type(cls) ~= "table" then return false end
  if rawget(cls, "__cname") == name then return true end
  for _, base in ipairs(rawget(cls, "__supers") or {}) do
    if descends(base, name) then return true end
  end
  return rawget(cls, "__native") and descends((getmetatable(cls) or {}).__index, name) or false
end

function iskindof(object, name)
  local metatable = type(object) == "table" and getmetatable(object)
  if not metatable then return false end
  local native = metatable.__name and cc[metatable.__name:sub(#"cc." + 1)]
  return descends(object.class, name) or descends(native, name)
end
