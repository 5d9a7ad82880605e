-- What the C++ binding had that is no class of the engine's.
local host = ...
local function ignore() end
local newClass = package.loaded["copra.tolua"]

-- Cocos's own Lua adds constants and older names to these as it loads. They have nothing else.
gl = {}
for name in ([[cc.AsyncTaskPool cc.CameraBackgroundBrush cc.Terrain cc.Physics3DComponent
  cc.Physics3DObject cc.Grid3DAction cc.TiledGrid3DAction cc.TMXMapInfo cc.Timer
  ccui.LayoutComponent]]):gmatch("%S+") do
  newClass(name)
end

-- The names that other versions, and Quick, have for the same classes.
cc.ProtectedNode, cc.ClippingRegionNode = ccui.Widget, cc.ClippingRectangleNode
cc.Scale9Sprite, cc.EditBox, ccui.AbstractCheckButton = ccui.Scale9Sprite, ccui.EditBox, ccui.CheckBox
ccexp = { TMXTiledMap = cc.TMXTiledMap, TMXLayer = cc.TMXLayer }

-- These draw with GL themselves. A game goes on without what they would show.
for _, name in ipairs({ "GLNode", "TileMapAtlas" }) do
  cc[name] = {}
  cc[name].create = function()
    host.unsupported("cc." .. name)
    local node = cc.Node:create()
    node.registerScriptDrawHandler, node.unregisterScriptDrawHandler, node.releaseMap = ignore, ignore, ignore
    return node
  end
end

-- A page has no remote console.
local console = { listenOnTCP = ignore, addCommand = ignore, stop = ignore }
function console:log(text) print(text) end
function cc.Director:getConsole() return console end

cc.utils = {}

function cc.utils:findChildren(node, path)
  local found = {}
  node:enumerateChildren(path, function(child) found[#found + 1] = child end)
  return found
end

function cc.utils:findChild(node, nameOrTag)
  local find = type(nameOrTag) == "number" and node.getChildByTag or node.getChildByName
  local found = find(node, nameOrTag)
  for _, child in ipairs(found and {} or node:getChildren()) do
    found = found or cc.utils:findChild(child, nameOrTag)
  end
  return found
end

-- A page has nowhere to keep the picture.
function cc.utils:captureScreen(done, path) done(false, path) end

-- The table that a script returns has the hooks, and each call of `create` runs the script anew.
cc.ComponentLua = {}

function cc.ComponentLua:create(path)
  local behaviour = dofile(path)
  local component = host.makeComponent(function(hook) return behaviour[hook] end)
  tolua.setpeer(component, behaviour)
  return component
end

-- Cocos2d.lua calls these from version 3.13 on.
function vec2_isLineIntersect(a, b, c, d)
  local abX, abY, cdX, cdY, caX, caY = b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y, a.x - c.x, a.y - c.y
  local cross = abX * cdY - abY * cdX
  if cross == 0 then return false, 0, 0 end
  return true, (cdX * caY - cdY * caX) / cross, (abX * caY - abY * caX) / cross
end

function vec3_cross(a, b)
  return { x = a.y * b.z - a.z * b.y, y = a.z * b.x - a.x * b.z, z = a.x * b.y - a.y * b.x }
end

function cc_mathutils_random() return math.random() end
