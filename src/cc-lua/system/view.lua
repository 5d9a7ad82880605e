-- What the director has to do with the window.
local host = ...
local Director, view = cc.Director, cc.GLView

-- There is a window already, so a game that makes one gets that.
cc.GLViewImpl = view
view.create, view.createWithRect, view.createWithFullScreen = view.getInstance, view.getInstance, view.getInstance
function Director:getOpenGLView() return view end
function Director:setOpenGLView() end

-- The canvas takes a new shape only in the next frame, and a game asks at once.
function Director:getVisibleSize() return view:getVisibleSize() end
function Director:getVisibleOrigin() return view:getVisibleOrigin() end
function Director:getSafeAreaRect() return view:getVisibleRect() end

function Director:getContentScaleFactor() return host.getContentScaleFactor() end
function Director:setContentScaleFactor(factor) host.setContentScaleFactor(factor) end

function Director:getWinSizeInPixels()
  local size, factor = self:getWinSize(), host.getContentScaleFactor()
  return { width = size.width * factor, height = size.height * factor }
end

function Director:isDisplayStats() return host.areStatsShown() end
function Director:setDisplayStats(isShown) host.showStats(isShown) end

function Director:endToLua() host["end"]() end
view.endToLua = Director.endToLua
