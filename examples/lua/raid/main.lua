local Ship = require("ship")

local director = cc.Director:getInstance()
local size = director:getWinSize()
local Game = class("Game", cc.Scene)

function Game:ctor()
  self.score, self.lives = 0, 3
  cc.LayerGradient:create(cc.c4b(12, 14, 40, 255), cc.c4b(60, 36, 84, 255)):addTo(self)
  for _ = 1, 50 do self:addStar() end
  self.raiders, self.bullets = cc.Node:create():addTo(self), cc.Node:create():addTo(self)
  self.ship = Ship.new(self.bullets):addTo(self)

  self.label = cc.Label:createWithSystemFont("0", "sans-serif", 36):move(24, size.height - 36):addTo(self)
  self.label:setAnchorPoint(0, 0.5)
  for life = 1, self.lives do
    local heart = cc.Sprite:create("heart.png"):addTo(self, 0, life)
    heart:move(size.width + 10 - life * 50, size.height - 36):setScale(0.7)
  end

  for i = 1, 5 do self:addRaider(size.height - 220 + i * 40) end
  schedule(self, function() self:addRaider(size.height + 40) end, 0.6)
  self:scheduleUpdateWithPriorityLua(handler(self, self.collide), 1)
end

function Game:addStar()
  local star = cc.Sprite:create("glow.png"):addTo(self)
  star:move(math.random(size.width), math.random(size.height))
  star:setScale(0.08 + math.random() * 0.15)
  local dim = cc.FadeTo:create(0.5 + math.random(), 60)
  star:runAction(cc.RepeatForever:create(cc.Sequence:create(dim, cc.FadeIn:create(0.8))))
end

function Game:addRaider(y)
  local raider = cc.Sprite:create("enemy.png"):move(math.random(100, size.width - 100), y)
  raider:addComponent(cc.ComponentLua:create("raider.lua"))
  self.raiders:addChild(raider)
end

function Game:collide()
  local bullets = self.bullets:getChildren()
  for _, raider in ipairs(self.raiders:getChildren()) do
    local box = raider:getBoundingBox()
    for _, bullet in ipairs(bullets) do
      local hits = cc.rectContainsPoint(box, cc.p(bullet:getPosition()))
      if hits and raider:isRunning() and bullet:isRunning() then
        bullet:removeFromParent()
        self:burst(raider, "star.png")
        self.score = self.score + 10
        self.label:setString(tostring(self.score))
      end
    end
    local gap = cc.pGetDistance(cc.p(raider:getPosition()), cc.p(self.ship:getPosition()))
    if raider:isRunning() and gap < 60 and self.lives > 0 then self:crash(raider) end
  end
end

function Game:burst(node, picture)
  for i = 1, 8 do
    local spark = cc.Sprite:create(picture):move(node:getPosition()):addTo(self)
    spark:setScale(0.4)
    local flight = cc.MoveBy:create(0.5, cc.pMul(cc.pForAngle(i * math.pi / 4), 90))
    local fade = cc.Spawn:create(cc.EaseSineOut:create(flight), cc.FadeOut:create(0.5))
    spark:runAction(cc.Sequence:create(fade, cc.RemoveSelf:create()))
  end
  node:removeFromParent()
end

function Game:crash(raider)
  self:burst(raider, "heart.png")
  self:removeChildByTag(self.lives)
  self.lives = self.lives - 1
  if self.lives > 0 then return self.ship:runAction(cc.Blink:create(0.6, 4)) end

  self:burst(self.ship, "gem.png")
  local verdict = cc.Label:createWithSystemFont("Game over", "sans-serif", 72)
  verdict:move(size.width / 2, size.height / 2):addTo(self)
  performWithDelay(self, function()
    director:replaceScene(cc.TransitionFade:create(0.6, Game.new()))
  end, 2)
end

director:replaceScene(Game.new())
