-- A component: its owner sways down the screen, and leaves at the bottom.
local Raider = {}

local SWAY = 60

function Raider:onEnter()
  self.lane, self.age = self:getOwner():getPositionX(), math.random() * 6
  self.speed = math.random(90, 150)
end

function Raider:update(dt)
  local owner = self:getOwner()
  self.age = self.age + dt
  owner:setPositionX(self.lane + SWAY * math.sin(self.age * 2))
  owner:setPositionY(owner:getPositionY() - self.speed * dt)
  owner:setRotation(-12 * math.cos(self.age * 2))
  if owner:getPositionY() < -40 then owner:removeFromParent() end
end

return Raider
