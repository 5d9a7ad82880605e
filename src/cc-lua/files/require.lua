-- Finds scripts as Cocos does: by each pattern of `package.path`, and last by its bare name.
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
  for pattern in (package.path .. ";?.lua;?"):gmatch("[^;]+") do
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
