-- `io`, on the game's files. An open file is a string in memory, which is saved whole.
local host = ...
local File = {}
File.__index = File

local NO_ROOM = "the browser's storage is full or blocked"

-- Appending is quick: parts are joined only when the text is needed.
local function textOf(file)
  if not file.parts then error("attempt to use a closed file", 3) end
  if #file.parts ~= 1 then file.parts = { table.concat(file.parts) } end
  return file.parts[1]
end

function File:flush()
  if not self.isChanged then return true end
  self.isChanged = false
  if host.write(self.path, textOf(self)) then return true end
  return nil, self.path .. ": " .. NO_ROOM
end

function File:close()
  textOf(self)
  local isSaved, message = self:flush()
  self.parts = nil
  return isSaved, message
end

function File:write(...)
  if not self.parts then error("attempt to use a closed file", 2) end
  if not self.mode:find("[wa+]") then return nil, "Bad file descriptor", 9 end
  for i = 1, select("#", ...) do
    local text = select(i, ...)
    if type(text) ~= "string" and type(text) ~= "number" then
      error(("bad argument #%d to 'write' (string expected, got %s)"):format(i, type(text)), 2)
    end
    text = tostring(text)
    if self.mode:find("a") then self.at = self.size end
    if self.at >= self.size then
      self.parts[#self.parts + 1] = ("\0"):rep(self.at - self.size) .. text
    else
      local old = textOf(self)
      self.parts = { old:sub(1, self.at), text, old:sub(self.at + #text + 1) }
    end
    self.at = self.at + #text
    self.size = math.max(self.size, self.at)
  end
  -- A native game that never closed a file saved it as it quit. A page gets no such chance.
  if not self.isChanged then host.afterFrame(function() self:flush() end) end
  self.isChanged = true
  return self
end

local function readOne(file, format)
  local text, from = textOf(file), file.at + 1
  local kind = type(format) == "string" and format:match("^%*?(.)")
  if kind == "n" then
    local number, after = text:match("^%s*([-+]?[%w.]+)()", from)
    file.at = number and after - 1 or file.at
    return number and tonumber(number)
  end
  if kind ~= "a" and from > #text then return nil end
  local last = kind == "a" and #text or kind and (text:find("\n", from, true) or #text) or file.at + format
  file.at = math.min(last, #text)
  local part = text:sub(from, last)
  return kind == "l" and part:match("^(.-)\r?\n?$") or part
end

function File:read(format, ...)
  local value = readOne(self, format or "*l")
  if value and ... then return value, self:read(...) end
  return value
end

function File:lines()
  return function() return self:read() end
end

function File:seek(whence, offset)
  self.at = ({ set = 0, cur = self.at, ["end"] = self.size })[whence or "cur"] + (offset or 0)
  return self.at
end

function File:setvbuf() return true end

io = {}

function io.open(path, mode)
  if type(path) ~= "string" then error("bad argument #1 to 'open' (string expected)", 2) end
  mode = mode or "r"
  -- On phones only the search found a shipped file.
  local text = not mode:find("w") and host.read(mode:find("^rb?$") and host.find(path) or path)
  if not text then
    if mode:find("r") then return nil, path .. ": No such file or directory", 2 end
    text = ""
  end
  local file = { path = path, mode = mode, parts = { text }, at = 0, size = #text }
  -- What was saved before stays until the new text is flushed.
  file.isChanged = not mode:find("r")
  if file.isChanged then host.afterFrame(function() File.flush(file) end) end
  return setmetatable(file, File)
end

function io.popen() return nil, "A page has no shell" end

function io.type(file)
  if getmetatable(file) == File then return file.parts and "file" or "closed file" end
end

local unfinished = ""
local console = { flush = function() return true end, setvbuf = File.setvbuf }
console.close = console.flush

function console:write(...)
  unfinished = (unfinished .. table.concat({ ... })):gsub("(.-)\n", function(line)
    print(line)
    return ""
  end)
  return self
end

io.stdout, io.stderr = console, console
local input, output = nil, console

local function opened(file, mode) return type(file) == "string" and assert(io.open(file, mode)) or file end

function io.input(file)
  input = opened(file, "r") or input
  return input
end

function io.output(file)
  output = opened(file, "w") or output
  return output
end

function io.read(...) return input and input:read(...) end
function io.lines(path) return (opened(path, "r") or input):lines() end
function io.write(...) return output:write(...) end
function io.flush() return output:flush() end
function io.close(file) return (file or output):close() end

function os.remove(path)
  if host.remove(path) then return true end
  return nil, path .. ": No such file or directory", 2
end

function os.rename(from, to)
  local text = host.read(from)
  if not text then return nil, from .. ": No such file or directory", 2 end
  if not host.write(to, text) then return nil, to .. ": " .. NO_ROOM end
  if host.find("/" .. from) ~= host.find("/" .. to) then host.remove(from) end
  return true
end

-- What games use of LuaFileSystem.
package.preload.lfs = function()
  local lfs = { mkdir = host.makeFolder, rmdir = os.remove, currentdir = function() return "/" end }

  -- Games call it to learn whether a folder exists.
  function lfs.chdir(path) return host.list(path) and true end

  function lfs.attributes(path, key)
    local text = host.read(path)
    if not (text or host.list(path)) then return nil, path .. ": No such file or directory" end
    local all = { mode = text and "file" or "directory", size = #(text or "") }
    return key and all[key] or all
  end

  function lfs.dir(path)
    local names, nth = host.list(path) or error("cannot open " .. path, 2), 0
    return function()
      nth = nth + 1
      return names[nth] and (names[nth]:gsub("/$", ""))
    end
  end

  rawset(_G, "lfs", lfs)
  return lfs
end
