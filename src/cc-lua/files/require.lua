-- Finds scripts as Cocos does: by each pattern of `package.path`, and then by its bare name.
-- Before version 3.3, the framework's scripts were found by theirs.
local host = ...
local compile = loadstring

function loadfile(name, mode, environment)
  local path = host.find(name)
  if not path then return nil, "cannot open " .. name end
  return compile(host.read(path), "@" .. path, mode, environment)
end

function dofile(name)
  local chunk, message = loadfile(name)
  if not chunk then error(message, 2) end
  return chunk()
end

local function findScript(name)
  local stem = name:gsub("%.luac?$", ""):gsub("%.", "/"):gsub("%%", "%%%%")
  for pattern in (package.path .. ";?.lua;?;src/cocos/?.lua"):gmatch("[^;]+") do
    local file = pattern:gsub("%?", stem)
    local path = host.find(file) or host.find(file .. "c")
    if path then
      local chunk, message = loadfile("/" .. path)
      return chunk or error(message, 0)
    end
  end
  return "\n\tno script of the game has that name, and native modules cannot run"
end

package.path, package.cpath, package.loadlib = "./?.lua", "", nil
package.loaders = { package.loaders[1], findScript }

package.loaded["copra.start"] = function(entry)
  -- Before version 3.3, the engine loaded the names of version 2 by itself.
  if host.find("/src/cocos/Deprecated.lua") then
    for name in ("DeprecatedEnum DeprecatedClass Deprecated"):gmatch("%S+") do pcall(require, name) end
  end
  dofile(entry)
end
