local host = ...

os = { clock = host.clock }
package.loaded.os = os

function os.time(date)
  if not date then return math.floor(host.now()) end
  local function field(name, default)
    return tonumber(date[name]) or default or error("field '" .. name .. "' missing in date table", 3)
  end
  return host.timeOf(
    field("year"), field("month") - 1, field("day"), field("hour", 12), field("min", 0), field("sec", 0)
  )
end

function os.difftime(later, earlier) return later - (earlier or 0) end

local DAYS = { "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday" }
local MONTHS = {
  "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
  "November", "December",
}
local SHORTHANDS = {
  c = "%a %b %e %H:%M:%S %Y", D = "%m/%d/%y", x = "%m/%d/%y", F = "%Y-%m-%d", R = "%H:%M",
  T = "%H:%M:%S", X = "%H:%M:%S", r = "%I:%M:%S %p", h = "%b",
}

function os.date(format, time)
  local utc, pattern = (format or "%c"):match("^(!?)(.*)")
  local date = host.fieldsOf(tonumber(time) or host.now(), utc == "!")
  local offset = date.offset
  date.offset = nil
  if pattern:find("^%*t") then return date end
  local function two(number) return ("%02d"):format(number) end
  local zone = (offset < 0 and "-" or "+") .. two(math.abs(offset) / 60) .. two(math.abs(offset) % 60)
  local fields = {
    Y = date.year, y = two(date.year % 100), m = two(date.month), d = two(date.day),
    e = ("%2d"):format(date.day), j = ("%03d"):format(date.yday),
    H = two(date.hour), I = two((date.hour + 11) % 12 + 1), M = two(date.min), S = two(date.sec),
    p = date.hour < 12 and "AM" or "PM", w = date.wday - 1, u = (date.wday + 5) % 7 + 1,
    U = two((date.yday + 7 - date.wday) / 7), W = two((date.yday + 6 - (date.wday + 5) % 7) / 7),
    A = DAYS[date.wday], a = DAYS[date.wday]:sub(1, 3),
    B = MONTHS[date.month], b = MONTHS[date.month]:sub(1, 3),
    z = zone, Z = offset == 0 and "UTC" or zone, n = "\n", t = "\t", ["%"] = "%",
  }
  return (pattern:gsub("%%(.)", SHORTHANDS):gsub("%%(.)", fields))
end

-- A page has no environment and no shell.
function os.getenv() return nil end
function os.execute(command) return command and -1 or 0 end
function os.setlocale() return "C" end
function os.exit() cc.Director:getInstance():endToLua() end

package.preload.socket = function()
  local function unreachable() return nil, "Network is unreachable" end
  local function succeed() return 1 end
  local function closed() return nil, "closed" end
  local function open()
    return {
      connect = unreachable, setpeername = unreachable, sendto = unreachable, bind = unreachable,
      send = closed, receive = closed, receivefrom = closed, getpeername = closed, getsockname = closed,
      settimeout = succeed, setoption = succeed, shutdown = succeed, close = succeed,
    }
  end
  local socket = {
    _VERSION = "LuaSocket 3.0", gettime = host.now, tcp = open, tcp6 = open, udp = open, connect = unreachable,
    dns = { toip = unreachable, getaddrinfo = unreachable },
    select = function() return {}, {}, "timeout" end,
  }
  rawset(_G, "socket", socket)
  return socket
end
package.preload["socket.core"] = function() return require("socket") end
