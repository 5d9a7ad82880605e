/**
 * A game that runs an empty scene, in the global `scene`. A framework numbers its own constants, so
 * these are not Cocos's numbers.
 */
export const EMPTY_GAME = {
  'src/main.lua': `
    cc.Handler = {
      EVENT_TOUCH_BEGAN = 1, EVENT_TOUCH_ENDED = 2,
      EVENT_KEYBOARD_PRESSED = 3, EVENT_PHYSICS_CONTACT_BEGIN = 4,
    }
    cc.KeyCode = { KEY_SPACE = 5 }
    director = cc.Director:getInstance()
    scene = cc.Scene:create()
    director:runWithScene(scene)

    function listen(listener, handlers)
      for name, handler in pairs(handlers) do listener:registerScriptHandler(handler, cc.Handler[name]) end
      director:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, scene)
    end`,
};
