-- Where LuaJIT's standard library differs from that of Lua 5.1.
local host = ...
local error, select, tostring, type, unpack = error, select, tostring, type, unpack
local floor, concat = math.floor, table.concat

-- Games print hundreds of lines a frame, and a console is slow. So the host takes them all at once.
local lines = {}

function print(...)
  local words = { ... }
  for i = 1, select("#", ...) do words[i] = tostring(words[i]) end
  if #lines == 0 then host.notePrinted() end
  lines[#lines + 1] = concat(words, "\t")
end

host.connect(function()
  local text = concat(lines, "\n")
  lines = {}
  return text
end)

debug.debug = nil

-- Cocos's templates set a pause of 100, with which the collector never rests. Only LuaJIT can afford it.
local collect, LEAST_PAUSE = collectgarbage, 200

function collectgarbage(option, amount)
  if option == "setpause" then amount = math.max(amount or 0, LEAST_PAUSE) end
  return collect(option, amount)
end

function load(chunk, name, _, environment)
  if type(chunk) == "function" then
    local parts = {}
    for part in chunk do
      if part == "" then break end
      parts[#parts + 1] = part
    end
    chunk, name = concat(parts), name or "=(load)"
  end
  local loaded, message = host.compile(chunk, name or chunk:sub(1, 60))
  if not loaded then return nil, message end
  return environment and setfenv(loaded, environment) or loaded
end
loadstring = load

-- A coroutine cannot yield through Lua 5.1's `pcall`. So in one, the body runs in a coroutine of its
-- own, whose yields are passed on.
local rawXpcall, rawPcall = xpcall, pcall
local create, resume, running = coroutine.create, coroutine.resume, coroutine.running
local status, yield = coroutine.status, coroutine.yield
local owners = setmetatable({}, { __mode = "k" })

local function relay(inner, handler, ok, ...)
  if not ok then
    if not handler then return false, ... end
    return false, (select(2, rawPcall(handler, (...))))
  end
  if status(inner) == "dead" then return true, ... end
  return relay(inner, handler, resume(inner, yield(...)))
end

local function pass(...) return ... end

local function callYielding(outer, handler, body, ...)
  local inner = create(function(...) return pass(body(...)) end)
  owners[inner] = owners[outer] or outer
  return relay(inner, handler, resume(inner, ...))
end

function pcall(body, ...)
  local thread = running()
  if thread then return callYielding(thread, nil, body, ...) end
  return rawPcall(body, ...)
end

function xpcall(body, handler, ...)
  -- This handler only logs, and a page has no log that a player sees.
  if handler and handler == rawget(_G, "__G__TRACKBACK__") then
    local log = handler
    handler = function(message)
      host.report(tostring(message))
      return log(message)
    end
  end
  local thread = running()
  if thread then return callYielding(thread, handler, body, ...) end
  local count = select("#", ...)
  if count == 0 then return rawXpcall(body, handler) end
  local arguments = { ... }
  return rawXpcall(function() return pass(body(unpack(arguments, 1, count))) end, handler)
end

function coroutine.running()
  local thread = running()
  return owners[thread] or thread
end

function coroutine.isyieldable() return running() ~= nil end

-- `%s` takes any value, and `%d` more than 32 bits.
local format = string.format

local function fitsInteger(number) return number < 2 ^ 31 and number > -2 ^ 31 end

local function formatAny(pattern, ...)
  local values, nth = { ... }, 0
  pattern = pattern:gsub("%%([-+ #0]*%d*)%.?%d*(.)", function(width, kind)
    if kind == "%" then return end
    nth = nth + 1
    local value = values[nth]
    if kind == "s" then values[nth] = tostring(value) end
    if kind == "p" then
      values[nth] = tostring(value):match("0x%x+") or "NULL"
      return "%s"
    end
    if (kind == "d" or kind == "i") and type(value) == "number" and not fitsInteger(value) then
      values[nth] = math.modf(value)
      return "%" .. width .. ".0f"
    end
  end)
  return format(pattern, unpack(values, 1, select("#", ...)))
end

function string.format(pattern, ...)
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    local kind = type(value)
    if kind ~= "string" and not (kind == "number" and fitsInteger(value)) then return formatAny(pattern, ...) end
  end
  return format(pattern, ...)
end

local rep = string.rep

function string.rep(text, count, separator)
  if not separator or count < 1 then return rep(text, count) end
  return rep(text .. separator, count - 1) .. text
end

-- Bounds may have fractions, and may be the wrong way round.
local random, randomseed, log = math.random, math.randomseed, math.log

function math.random(low, high)
  if not low then return random() end
  if not high then return floor(random() * low) + 1 end
  return floor(random() * (high - low + 1)) + low
end

function math.randomseed(seed) randomseed(seed % 2 ^ 31 + seed % 1 * 2 ^ 30 - 2 ^ 30) end

function math.log(x, base)
  if base == 10 then return math.log10(x) end
  return base and log(x) / log(base) or log(x)
end

function table.move(from, first, last, start, to)
  local offset, step = start - first, 1
  to = to or from
  if offset > 0 then first, last, step = last, first, -1 end
  for i = first, last, step do to[i + offset] = from[i] end
  return to
end

package.preload["table.new"] = function()
  function table.new() return {} end
  return table.new
end

package.preload["table.clear"] = function()
  function table.clear(list)
    for key in pairs(list) do list[key] = nil end
  end
  return table.clear
end

-- There is no compiler to turn on or off.
local function ignore() end
jit = {
  version = "LuaJIT 2.1.0", version_num = 20100, os = "Other", arch = "wasm",
  on = ignore, off = ignore, flush = ignore, opt = { start = ignore },
  status = function() return false end,
}
package.loaded.jit = jit
