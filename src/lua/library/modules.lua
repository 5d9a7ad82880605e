-- `require` of the game's own scripts, and reloading them.
local host = ...
local load = load
local loaded, loading, successors = {}, {}, {}

local function pathOf(name)
  if type(name) ~= "string" then error("expected the name of a module, got " .. type(name), 3) end
  name = name:gsub("^%./", ""):gsub("\\", "/")
  -- The path of a file may have dots of its own.
  if host.sourceOf(name) then return name end
  return (name:gsub("%.lua$", ""):gsub("%.", "/")) .. ".lua"
end

function host.compile(source, name)
  -- As Lua reads a file: past a byte order mark, and a first line that starts with #.
  local chunk, message = load((source:gsub("^\u{FEFF}", ""):gsub("^#", "--")), "@" .. name)
  return chunk or error(message, 0)
end

local function runModule(name, path, source)
  source = source or host.sourceOf(path)
  if not source then
    error(("module '%s' not found: load %s, or put it in `scripts`"):format(name, path), 3)
  end
  if loading[path] == host.callNumber() then
    error(("module '%s' is still loading: two modules require each other"):format(name), 3)
  end
  -- A spent budget stops the closing too, so the mark only counts within one call from JavaScript.
  loading[path] = host.callNumber()
  local _ <close> = setmetatable({}, { __close = function() loading[path] = nil end })
  local module = host.compile(source, path)(name, path)
  return module == nil or module
end

function require(name)
  local path = pathOf(name)
  if loaded[path] == nil then loaded[path] = runModule(name, path) end
  return loaded[path]
end

function handler(object, method)
  if type(method) ~= "function" then
    error("handler: expected a method, got " .. type(method), 2)
  end
  return function(...)
    while successors[method] do method = successors[method] end
    return method(object, ...)
  end
end

local function succeed(old, new)
  if type(old) ~= "function" or type(new) ~= "function" or old == new then return end
  successors[old], successors[new] = new, nil
  host.replace(old, new)
end

-- Instances and other modules hold the old table, and the new functions close over the new one. So
-- the old table takes the contents, and the new one becomes a window on it.
local function merge(old, new)
  for key, value in pairs(old) do
    succeed(value, rawget(new, key))
    if type(value) == "function" then old[key] = nil end
  end
  for key, value in pairs(new) do
    if rawequal(value, new) then value = old end
    rawset(old, key, value)
    if not (type(key) == "string" and key:find("^__")) then new[key] = nil end
  end
  setmetatable(old, getmetatable(new))
  setmetatable(new, {
    __index = old,
    __newindex = old,
    __len = function() return #old end,
    __pairs = function() return next, old end,
  })
end

function host.reload(name, source)
  local path = pathOf(name)
  local old, new = loaded[path], runModule(name, path, source)
  succeed(old, new)
  if type(old) ~= "table" or type(new) ~= "table" then
    loaded[path] = new
  elseif not rawequal(old, new) then
    merge(old, new)
  end
  return path
end
