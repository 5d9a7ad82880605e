-- The buffers and sources under the `audio` of Quick 3.7.
local engine = ccexp.AudioEngine
local PLAYING, PAUSED, STOPPED = 2, 3, 4

local Source = {}
Source.__index = Source
function Source:play2d(buffer, loops) self.id = engine:play2d(buffer.path, loops, self.volume) end
function Source:pause() engine:pause(self.id) end
function Source:resume() engine:resume(self.id) end
function Source:stop() engine:stop(self.id) end
Source.__gc = Source.stop
function Source:getStat() return ({ PLAYING, PAUSED })[engine:getState(self.id)] or STOPPED end

function Source:setVolume(volume)
  self.volume = volume
  engine:setVolume(self.id, volume)
end

local function unload(buffer) engine:uncache(buffer.path) end

-- These rest its thread while the game is in the background, where the page is silent already.
Rapid2D_CAudio = { pause = function() end, resume = function() end }
function Rapid2D_CAudio.newSource() return setmetatable({ id = -1, volume = 1 }, Source) end

function Rapid2D_CAudio.newBuffer(path, done)
  engine:preload(path, function(isLoaded) done(isLoaded and { path = path, __gc = unload } or nil) end)
end
