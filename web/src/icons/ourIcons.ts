/** The drawings that come with the templates, less the parts of portraits, frames and maps. */
const files = import.meta.glob<string>(
  [
    "../../../templates/icons/*.svg",
    "!**/{face,card,street,ornament,agnes}-*.svg",
    "!**/{bricks,windows,skyline,flourish}.svg",
  ],
  { query: "?raw", import: "default", eager: true },
);

export const OUR_ICONS = new Map(
  Object.entries(files).map(([path, svg]) => [path.replace(/^.*\/|\.svg$/g, ""), svg]),
);
