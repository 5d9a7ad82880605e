-- The player. It follows a finger or the arrow keys, and fires into `bullets`.
local Ship = class("Ship", function() return cc.Sprite:create("ship.png") end)

local SPEED = 620
local director = cc.Director:getInstance()
local width = director:getWinSize().width

function Ship:ctor(bullets)
  self.bullets = bullets
  self:move(width / 2, 70):onUpdate(handler(self, self.steer))
  schedule(self, handler(self, self.fire), 0.25)

  local listener = cc.EventListenerTouchOneByOne:create()
  local function follow(touch)
    self.goal = touch:getLocation().x
    return true
  end
  listener:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_BEGAN)
  listener:registerScriptHandler(follow, cc.Handler.EVENT_TOUCH_MOVED)
  self:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, self)
end

function Ship:steer(dt)
  local x, reach = self:getPositionX(), SPEED * dt
  if director.input:isKeyDown(cc.KeyCode.KEY_LEFT_ARROW) then self.goal = x - reach end
  if director.input:isKeyDown(cc.KeyCode.KEY_RIGHT_ARROW) then self.goal = x + reach end
  self:setPositionX(cc.clampf(cc.clampf(self.goal or x, x - reach, x + reach), 40, width - 40))
end

function Ship:fire()
  local bullet = cc.Sprite:create("bullet.png"):move(self:getPositionX(), 120):addTo(self.bullets)
  bullet:runAction(cc.Sequence:create(cc.MoveBy:create(0.9, cc.p(0, 560)), cc.RemoveSelf:create()))
end

return Ship
