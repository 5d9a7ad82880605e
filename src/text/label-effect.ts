export const LabelEffect = {
  OUTLINE: 'outline',
  SHADOW: 'shadow',
  GLOW: 'glow',
  ITALICS: 'italic',
  BOLD: 'bold',
  UNDERLINE: 'underline',
  STRIKETHROUGH: 'strikethrough',
  ALL: 'all',
} as const;
export type LabelEffect = (typeof LabelEffect)[keyof typeof LabelEffect];
