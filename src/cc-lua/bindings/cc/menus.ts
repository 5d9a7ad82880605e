import { make } from '../../../cc/base/class.ts';
import { MenuItem as ItemClass } from '../../../cc/menus/item.ts';
import * as labelItems from '../../../cc/menus/label-items.ts';
import { Menu } from '../../../cc/menus/menu.ts';
import * as spriteItems from '../../../cc/menus/sprite-items.ts';
import { MenuItemToggle } from '../../../cc/menus/toggle-item.ts';
import { bind } from '../bridge/definition.ts';
import { Layer } from './layers.ts';
import { Node } from './node.ts';

const { MenuItemFont, MenuItemAtlasFont } = labelItems;

const MenuItem = bind(ItemClass, Node, {
  methods: {
    registerScriptTapHandler(handler: (tag: number, item: ItemClass) => unknown) {
      this.setCallback(() => handler(this.getTag(), this));
    },
    unregisterScriptTapHandler() {
      this.setCallback(null);
    },
  },
});
const MenuItemLabel = bind(labelItems.MenuItemLabel, MenuItem);
const MenuItemSprite = bind(spriteItems.MenuItemSprite, MenuItem);

/** @internal */
export const menuClasses = {
  MenuItem,
  MenuItemLabel,
  MenuItemSprite,
  MenuItemImage: bind(spriteItems.MenuItemImage, MenuItemSprite),
  MenuItemToggle: bind(MenuItemToggle, MenuItem),
  MenuItemAtlasFont: bind(MenuItemAtlasFont, MenuItemLabel),
  MenuItemFont: bind(MenuItemFont, MenuItemLabel, {
    statics: {
      getFontSize: () => MenuItemFont.fontSize(),
      getFontName: () => MenuItemFont.fontName(),
    },
    methods: {
      setFontSizeObj: MenuItemFont.prototype.setFontSize,
      getFontSizeObj: MenuItemFont.prototype.getFontSize,
      setFontNameObj: MenuItemFont.prototype.setFontName,
      getFontNameObj: MenuItemFont.prototype.getFontName,
    },
  }),
  Menu: bind(Menu, Layer, {
    statics: {
      createWithItem: (item: ItemClass) => make(Menu, item),
      createWithArray: (items: ItemClass[]) => make(Menu, items),
    },
  }),
};
