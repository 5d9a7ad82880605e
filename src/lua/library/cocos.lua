-- Where Cocos2d-Lua differs from the engine's own API.
local host = ...
local cc, require = cc, require
local Node = cc.Node

local function checkFunction(call, value)
  if type(value) == "function" then return value end
  error(("%s: expected a function, got %s"):format(call, type(value)), 3)
end

local function singleton(methods)
  function methods.getInstance() return methods end
  return methods
end

function cc.Director.getInstance() return host.director end
function cc.Director:endToLua() self:destroy() end
cc.REPEAT_FOREVER = math.huge

-- Nodes

local getX, getY, unscheduleUpdate = Node.getPositionX, Node.getPositionY, Node.unscheduleUpdate

function Node:getPosition() return getX(self), getY(self) end

function Node:registerScriptHandler(handler)
  host.setEventHandler(self, checkFunction("registerScriptHandler", handler))
end

function Node:unregisterScriptHandler() host.setEventHandler(self) end

function Node:scheduleUpdateWithPriorityLua(handler, priority)
  host.setUpdateHandler(self, checkFunction("scheduleUpdateWithPriorityLua", handler))
  self:scheduleUpdateWithPriority(priority or 0)
end

function Node:unscheduleUpdate()
  host.setUpdateHandler(self)
  unscheduleUpdate(self)
end

local HOOKS = {
  enter = "onEnter",
  enterTransitionFinish = "onEnterTransitionFinish",
  exitTransitionStart = "onExitTransitionStart",
  exit = "onExit",
  cleanup = "onCleanup",
}

-- The engine calls its own hooks. These are for a class to replace, and to call as its base's.
for _, hook in pairs(HOOKS) do Node[hook] = function() end end

function Node:enableNodeEvents()
  self:registerScriptHandler(function(event) self[HOOKS[event]](self) end)
  return self
end

function Node:onUpdate(handler)
  self:scheduleUpdateWithPriorityLua(handler, 0)
  return self
end

function Node:addTo(parent, ...)
  parent:addChild(self, ...)
  return self
end

function Node:move(...)
  self:setPosition(...)
  return self
end

function Node:removeFromParent(cleanup) self:removeFromParentAndCleanup(cleanup ~= false) end

-- What a script can reach is alive, so there is nothing to count.
for _, counted in ipairs({ Node, cc.Action, cc.Animation, cc.EventListener }) do
  function counted:retain() return self end
  function counted:release() end
end

-- Actions and timers

function cc.CallFunc:create(callback, data)
  checkFunction("CallFunc", callback)
  if data == nil then return cc.CallFuncN:create(callback) end
  return cc.CallFuncN:create(function(node) callback(node, data) end)
end

local function after(seconds, callback)
  return cc.Sequence:create(cc.DelayTime:create(seconds), cc.CallFunc:create(callback))
end

function performWithDelay(node, callback, seconds)
  return node:runAction(after(seconds, callback))
end

function schedule(node, callback, seconds)
  return node:runAction(cc.RepeatForever:create(after(seconds, callback)))
end

local entries, lastEntry = {}, 0

function cc.Scheduler:scheduleScriptFunc(callback, interval, paused)
  local target = {}
  self:schedule(checkFunction("scheduleScriptFunc", callback), target, interval or 0)
  if paused then self:pauseTarget(target) end
  lastEntry = lastEntry + 1
  entries[lastEntry] = target
  return lastEntry
end

function cc.Scheduler:unscheduleScriptEntry(id)
  if not entries[id] then return end
  self:unscheduleAllForTarget(entries[id])
  entries[id] = nil
end

-- Listeners. A handler's type is the name of the field that holds it.

cc.Handler = {
  EVENT_KEYBOARD_PRESSED = "onKeyPressed",
  EVENT_KEYBOARD_RELEASED = "onKeyReleased",
  EVENT_CONTROLLER_CONNECTED = "onConnected",
  EVENT_CONTROLLER_DISCONNECTED = "onDisconnected",
  EVENT_CONTROLLER_KEYDOWN = "onKeyDown",
  EVENT_CONTROLLER_KEYUP = "onKeyUp",
  EVENT_CONTROLLER_AXIS = "onAxisEvent",
}
for device, phases in pairs({
  Touch = "Began Moved Ended Cancelled",
  Touches = "Began Moved Ended Cancelled",
  Mouse = "Down Up Move Scroll",
}) do
  for phase in phases:gmatch("%a+") do
    cc.Handler[("EVENT_" .. device .. "_" .. phase):upper()] = "on" .. device .. phase
  end
end

function cc.EventListener:registerScriptHandler(handler, kind)
  checkFunction("registerScriptHandler", handler)
  if kind then self[kind] = handler end
  if not kind or rawget(self, kind) then
    if kind then rawset(self, kind, nil) end
    error(("registerScriptHandler: a %s has no handler %s"):format(self.__cname, kind), 2)
  end
end

-- Menus and widgets

function cc.MenuItem:registerScriptTapHandler(handler)
  checkFunction("registerScriptTapHandler", handler)
  self:setCallback(function(sender) handler(sender:getTag(), sender) end)
end

ccui = setmetatable({ TouchEventType = {} }, { __index = cc })
for name, kind in pairs(cc.Widget.TouchEventType) do ccui.TouchEventType[name:lower()] = kind end

-- Components

cc.ComponentLua = {}

function cc.ComponentLua:create(name)
  local behaviour = require(name)
  if type(behaviour) ~= "table" then
    error(("ComponentLua: %s must return a table of hooks"):format(name), 2)
  end
  local component = host.makeComponent(function(hook) return behaviour[hook] end)
  return setmetatableindex(component, behaviour)
end

-- Audio. Cocos has one engine, and here it is the director's.

local AudioEngine = cc.AudioEngine
local function audio() return AudioEngine:of(host.director) end

cc.SimpleAudioEngine = { getInstance = audio }
AudioEngine.playMusic = AudioEngine.playBackgroundMusic
AudioEngine.stopMusic = AudioEngine.stopBackgroundMusic
cc.AudioEngine = setmetatable({ getInstance = audio }, {
  __index = function(_, name)
    local member = AudioEngine[name]
    if type(member) ~= "function" then return member end
    return function(_, ...) return member(audio(), ...) end
  end,
})

-- Caches. They find what the game has loaded, and load nothing.

cc.SpriteFrameCache = singleton({
  addSpriteFrames = function(_, name) host.checkAtlas(name) end,
  getSpriteFrame = function(_, name) return host.findFrame(name) end,
})
cc.AnimationCache = singleton({
  getAnimation = function(_, name) return host.findAnimation(name) end,
})
cc.TextureCache = singleton({
  addImage = function(_, name) return host.checkTexture(name) end,
  getTextureForKey = function(_, name) return host.findTexture(name) end,
})
cc.Director.getTextureCache = cc.TextureCache.getInstance

for side, align in pairs(cc.TextHAlignment) do cc["TEXT_ALIGNMENT_" .. side] = align end
for side, align in pairs(cc.TextVAlignment) do cc["VERTICAL_TEXT_ALIGNMENT_" .. side] = align end
