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

-- An address differs from run to run, and scripts make keys of these texts.
local rawTostring, serialOf = tostring, host.serialOf
local HAS_ADDRESS = { table = true, ["function"] = true, thread = true }

function tostring(...)
  local value, text = ..., rawTostring(...)
  if not HAS_ADDRESS[type(value)] then return text end
  return (text:gsub(("%p$"):format(value), function() return ("0x%08x"):format(serialOf(value)) end))
end
_G.tostring = tostring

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

-- Until a script gives a seed, the numbers are the director's, so that a game replays. From then on
-- they are Lua's own.
local random, floor, ult = host.random, math.floor, math.ult
local rawRandom, rawSeed, isSeeded = math.random, math.randomseed, false

local function seedFromDirector() return rawSeed(floor(random() * 2 ^ 32), floor(random() * 2 ^ 32)) end

function math.random(low, high, extra)
  if extra then error("math.random: wrong number of arguments", 2) end
  if not low then return isSeeded and rawRandom() or random() + 0.0 end
  if low == 0 and not high then
    if not isSeeded then seedFromDirector() end
    return rawRandom(0)
  end
  if not high then low, high = 1, low end
  -- Lua 5.1 takes fractions.
  low, high = floor(low), floor(high)
  if low > high then error("math.random: the interval is empty", 2) end
  if not isSeeded then
    if ult(high - low, 1 << 32) then return low + floor(random() * (high - low + 1.0)) end
    seedFromDirector()
  end
  return rawRandom(low, high)
end

function math.randomseed(first, second)
  isSeeded = true
  if not first then return seedFromDirector() end
  return rawSeed(floor(first), second)
end

-- Names from Lua 5.1, which Cocos scripts are written in.
unpack, loadstring, math.atan2, math.mod = table.unpack, load, math.atan, math.fmod
function math.pow(base, exponent) return base ^ exponent end
function table.getn(list) return #list end
