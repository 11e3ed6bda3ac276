"""The words of a look or an occupation that show in a portrait. Earlier lines win.

`eyes=owlish` picks a part, `hat=` leaves one off, and `hat=cap|felt` leaves a choice.
"""

from playaids.aids.keywords import words

LOOKS = {
    "eye patch, eyepatch, one eyed, one eye, missing eye": "eyes=patch",
    "spectacles, glasses": "eyes=spectacles",
    "mask, masked": "eyes=masked",
    "bangs, fringe": "eyes=bangs hair=bob-dark hat=",
    "soulful, big eyes, huge eyes": "eyes=soulful",
    "owl, staring, bulging eyes": "eyes=owlish",
    "eyebrows lost, singed": "eyes=browless",
    "magnificent eyebrow, one eyebrow, unibrow, monobrow": "eyes=one-brow",
    "bushy eyebrows, thick eyebrows": "eyes=bushy",
    "glare, scowl, angry": "eyes=glare mouth=frown",
    "guilt, guilty, shifty, cannot bluff": "eyes=guilty mouth=wobbly",
    "wet week, gloomy, sad, miserable": "eyes=weary mouth=frown",
    "dead, haunt, pale, ghostly": "eyes=hollow head=gaunt mark=",
    "forgets, forgettable": "eyes=dots mouth=flat hair=bowl-fair hat= beard= mark=",
    "saintly, angelic": "eyes=saintly mouth=smile hat=halo",
    "harmless, innocent": "eyes=innocent mouth=smile beard=",
    "squint, squinting": "eyes=squint",
    "cross eyed": "eyes=crossed",
    "sleepy": "eyes=sleepy",
    "swagger": "eyes=sly",
    "sentry, sheriff": "eyes=stern",
    "hiccups, squeaks": "eyes=startled",
    "beak, big nose, huge nose, hooked nose, long nose": "nose=beak",
    "truffles, snout": "nose=snout",
    "noble profile": "nose=noble",
    "broken nose, crooked nose": "nose=broken",
    "red nose": "nose=ruddy",
    "whistle": "mouth=whistle beard=",
    "gap toothed, toothless, missing teeth, missing tooth": "mouth=gappy",
    "grin": "mouth=grin beard=",
    "laugh": "mouth=laugh",
    "smile": "mouth=beaming eyes=merry",
    "dimple": "mouth=dimples beard=",
    "shiny tooth, gold tooth": "mouth=gleam beard=",
    "beaver, buck teeth, bucktoothed": "mouth=buck beard=",
    "tongue like, long tongue": "mouth=lolling beard=",
    "sneeze, voice like, loud voice, lungs": "mouth=bellow beard=",
    "whisper": "mouth=gasp",
    "jaw": "head=anvil beard=",
    "chin": "head=chin beard=",
    "cheeks that, chubby, plump": "head=cheeks beard=",
    "delicious, loaf, heavier, fat, stout, stomach, shaped much": "head=round",
    "neck like, long neck": "collar=heron head=heart beard= hair=crop-dark|curls-fair",
    "thin, gangly, maypole, skinny, gaunt, willow, chaff": "collar=narrow head=gaunt",
    "shoulders, barn door, chest, muscles, burly, back made": "collar=broad",
    "barrel": "collar=barrel head=round",
    "sack": "collar=sack",
    "layers": "collar=layers",
    "patches, rags": "collar=patched",
    "cloak": "collar=cloak",
    "scarf": "collar=scarf",
    "furry": "collar=fleece",
    "jug, big ears, huge ears, large ears": "ears=jug hair=crop-dark|bowl-fair|bowl-dark",
    "bat, pointed ears, pointy ears": "ears=pointed hair=crop-dark|bowl-fair hat=",
    "head that gleams, bald": "hair=gleaming hat=",
    "braid, plait": "hair=plait",
    "pigtails": "hair=braids-dark|braids-fair",
    "haystack of hair, wild hair, messy hair": "hair=haystack hat=",
    "scarecrow": "hair=haystack hat=straw mark=straws",
    "nest": "hair=curls-dark|bob-dark hat=nest",
    "small tools": "hair=curls-dark|curls-fair hat=tools",
    "curl, curly": "hair=curls-dark|curls-fair hat=",
    "bristly": "hair=bristles hat=",
    "hair as red, red hair, ginger, blond, blonde": "hair=crop-fair|bob-fair|curls-fair hat=",
    "black hair, dark hair": "hair=crop-dark|bob-dark|curls-dark hat=",
    "long hair": "hair=long-dark|long-fair",
    "hood with": "hair=hood-tail hat=",
    "hood, hooded": "hair=hood-dark|hood-fair hat=",
    "hat two sizes, tiny hat, small hat": "hat=tiny hair=bowl-fair|bob-fair",
    "hat": "hat=felt|straw|tall",
    "cap": "hat=cap",
    "helmet": "hat=kettle",
    "forehead": "hair=swept hat= mark=brow",
    "hoofprint": "mark=hoofprint hair=swept hat=",
    "older, ancient, elderly, wrinkled, wrinkles": "mark=wrinkles hair=wisps",
    "clean shaven, beardless": "beard=",
    "white beard, gray beard, grey beard": "beard=long-fair",
    "beard, bearded": "beard=full-dark|long-dark|forked-dark",
    "mustache, moustache, whiskers": "beard=whiskers-dark",
    "stubble, unshaven": "beard=stubble",
    "leather": "mark=wrinkles",
    "freckle, freckled": "mark=freckles beard=",
    "blushes, rosy, ruddy, warm": "mark=rosy beard=",
    "wart, warty": "mark=warts beard=",
    "scar, scarred": "mark=scar beard=",
    "birthmark": "mark=birthmark beard=",
    "mud, muddy, soot, sooty, dirty, filthy": "mark=grime beard=",
    "gnats, flies, fleas": "mark=gnats",
    "honey": "mark=bees",
    "dripping, grease, sweaty": "mark=drips",
    "whiff, reeks, smells, stinks": "mark=whiff",
    "burrs": "mark=burrs",
    "sheds straw": "mark=straws",
    "moss": "mark=moss",
    "flour": "mark=flour",
    "scrubbed": "mark=sparkle",
    "hedge": "mark=leaves",
}

OCCUPATIONS = {
    "cook, baker, pie, sausage, scullion, spit turner, mustard": "hat=cook",
    "witch, wizard, alchemist": "hat=witch",
    "jester, fool, juggler, mummer": "hair=fool hat=",
    "gatekeeper, guard, soldier, lookout, armor, toll": "hat=kettle",
    "miner, tunneler, well digger, candle": "hat=candle",
    "pilgrim": "hat=pilgrim",
    "poacher, fletcher, arrow, falconer, hunter": "hat=feather",
    "crier, player, puppeteer, minstrel": "hat=plumed",
    "turnip farmer, thatcher, scarer, drover, cowherd": "hat=straw",
    "fortune teller, laundry, bandit": "hat=headscarf",
    "mourner, cutpurse, plague": "hair=hood-dark hat=",
    "hermit, novice, monk": "hair=hood-fair hat=",
    "beekeeper": "hat=straw mark=bees",
    "gong, mucker, tanner": "mark=gnats",
    "charcoal, blacksmith, stoker": "mark=grime",
    "miller": "mark=flour",
    "wart": "mark=warts",
}
# Whose names are whose. Any other name gets a face that would suit anybody.
WOMEN = words(
    """
    ada adeliza agatha agnes albreda aldith alice amabel amice anastasia angharad anna anne
    arlette astrid aud audrey aunt aveline avis barbara basilia beatrice bertha bess blanche
    bodil branwen bridget cecily christina clarice clemence constance dame denise diamanda
    dorothy douce dyddgu eadburg ebba edeva edith eleanor elfrida elizabeth eluned emma enid
    ermengarde estrild ethelfled eve felicia fleur freydis frideswide gertrude gisela gladys
    godiva goldith grace granny gudrun gundred gunnhild gwenllian hawise helewise helga hilda
    honor idony ingrid isabel ismay isolde jacquetta jane joan joyce juliana katherine lady
    leofrun lettice lovota lucy mabel margaret margery marion mary matilda maud meg melisent
    merewen mildred molly morfudd mother muriel myfanwy nest nicola olive olwen orabel osyth
    parnell philippa quenild ragna rohese rosamund sabina sarah scholastica sidony sigrid sister
    solveig sunniva sybil tangwystl thomasin thora tiffany ursula widow winifred wulfwyn
    """
)
MEN = words(
    """
    adam alan alfred ambrose anselm arnold aylmer baldwin barnaby bartholomew benedict bertram
    bjorn bleddyn bob brother cadoc caradog colin crispin cuthbert dafydd david dickon drogo
    dunstan edgar edmund edward egbert einar elias emrys eustace everard father fulk gamel
    geoffrey george gerard gervase gilbert giles godfrey godwin gregory grim gruffudd guy hakon
    hamo harold henry herbert hereward hob hodge hugh humphrey hywel ingram iorwerth ivo jack
    james jasper jenkin john jolyon ketil knut lambert lawrence leif leofric llywelyn lovell
    madoc martin matthew maurice miles ned nigel noll norbert odo olaf orm osbert oswald owain
    pascoe percival perkin peter piers ralph ranulf reynold rhodri rhys richard robert roger
    rollo samson sigurd simon sir snorri stephen sweyn swithin tancred theobald thomas thurstan
    tobias tom tostig tudor uhtred ulf vincent waleran walter warin wat wilfred wilkin william
    wulfstan wymond
    """
)
