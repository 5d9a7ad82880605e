-- Cuts the standard library down to what is named here, and closes the ways round the time budget.
local host = ...
local error, pcall, rawget, select, tostring, type = error, pcall, rawget, select, tostring, type
local rawLoad, rawSetmetatable, rawXpcall = load, setmetatable, xpcall
local checkBudget, describeError = host.checkBudget, host.describeError

local function keepOnly(library, names)
  local kept = {}
  for name in names:gmatch("%S+") do kept[name] = true end
  for name in pairs(library) do
    if not kept[name] then library[name] = nil end
  end
end

keepOnly(_G, [[_G _VERSION assert collectgarbage coroutine error getmetatable ipairs math next pairs
  pcall rawequal rawget rawlen rawset select string table tonumber tostring type utf8]])
keepOnly(string, [[byte char find format gmatch gsub len lower match pack packsize rep reverse sub
  unpack upper]])

function load(chunk, name, _, ...)
  return rawLoad(chunk, name, "t", ...)
end

function print(...)
  local words = { ... }
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  host.print(table.concat(words, "\t"))
end

-- Lua counts no instructions in a finalizer.
function setmetatable(object, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("setmetatable: __gc is not available. Tidy up on a node's cleanup event.", 2)
  end
  return rawSetmetatable(object, metatable)
end

-- Nor in a message handler, if the error is the budget's.
function xpcall(body, handler, ...)
  return rawXpcall(body, function(message)
    if not pcall(checkBudget) then return message end
    return handler(message)
  end, ...)
end

local function rethrow(ok, ...)
  if ok then return ... end
  error((...), 0)
end

-- Nor while it closes a coroutine that the budget ended, unless a pcall inside caught that. And
-- each coroutine counts from zero, so many short ones would never be checked.
local rawCreate, resume = coroutine.create, coroutine.resume

local function create(call, body)
  if type(body) ~= "function" then error(call .. ": expected a function", 3) end
  checkBudget()
  return rawCreate(function(...) return rethrow(rawXpcall(body, describeError, ...)) end)
end

function coroutine.create(body) return (create("coroutine.create", body)) end

-- Lua's own puts the caller's line in front of an error, which hides where it was raised.
function coroutine.wrap(body)
  local thread = create("coroutine.wrap", body)
  return function(...) return rethrow(resume(thread, ...)) end
end

-- The director's numbers, so that a game replays.
local random, floor = host.random, math.floor

function math.random(low, high)
  if not low then return random() + 0.0 end
  if not high then low, high = 1, low end
  low, high = floor(low), floor(high)
  if low > high then error("math.random: the interval is empty", 2) end
  return low + floor(random() * (high - low + 1.0))
end

function math.randomseed(seed)
  if seed then host.director.random:setSeed(seed) end
end

-- Names from Lua 5.1, which Cocos scripts are written in.
unpack, loadstring, math.atan2, math.mod = table.unpack, load, math.atan, math.fmod
function math.pow(base, exponent) return base ^ exponent end
function table.getn(list) return #list end
