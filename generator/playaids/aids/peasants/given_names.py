"""Whose names are whose. Any other name gets a face that would suit anybody."""

from playaids.aids.peasants.keywords import words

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
