/** Reads the names in a zip from Windows, which are in a code page that the zip does not name. */
import type { Bytes } from "../engine/messages";

/** Either a label that TextDecoder knows, or the letters from 128 up, with _ for what is none. */
type CodePage = { languages: string } & ({ label: string } | { upper: string });

/** The first is the default. It also has the accented letters of the USA's 437. */
const CODE_PAGES: [CodePage, ...CodePage[]] = [
  {
    languages: "",
    upper:
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»_____ÁÂÀ©____¢¥_______ãÃ_______¤ðÐÊËÈıÍÎÏ____¦Ì_ÓßÔÒõÕµþÞÚÛÙýÝ¯´_±‗¾¶§÷¸°¨·¹³²__",
  }, // 850
  {
    languages: "bs cs hr hu pl ro sk sl sq",
    upper:
      "ÇüéâäůćçłëŐőîŹÄĆÉĹĺôöĽľŚśÖÜŤťŁ×čáíóúĄąŽžĘę¬źČş«»_____ÁÂĚŞ____Żż_______Ăă_______¤đĐĎËďŇÍÎě____ŢŮ_ÓßÔŃńňŠšŔÚŕŰýÝţ´_˝˛ˇ˘§÷¸°¨˙űŘř__",
  }, // 852
  {
    languages: "az tr",
    upper:
      "ÇüéâäàåçêëèïîıÄÅÉæÆôöòûùİÖÜø£ØŞşáíóúñÑĞğ¿®¬½¼¡«»_____ÁÂÀ©____¢¥_______ãÃ_______¤ºªÊËÈ_ÍÎÏ____¦Ì_ÓßÔÒõÕµ_×ÚÛÙìÿ¯´_±_¾¶§÷¸°¨·¹³²__",
  }, // 857
  {
    languages: "et lt lv",
    upper:
      "ĆüéāäģåćłēŖŗīŹÄÅÉæÆōöĢ¢ŚśÖÜø£Ø×¤ĀĪóŻżź”¦©®¬½¼Ł«»_____ĄČĘĖ____ĮŠ_______ŲŪ_______Žąčęėįšųūž_______ÓßŌŃõÕµńĶķĻļņĒŅ’_±“¾¶§÷„°∙·¹³²__",
  }, // 775
  {
    languages: "el",
    upper:
      "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρσςτυφχψ________________________________________________ωάέήϊίόύϋώΆΈΉΊΌΎΏ±≥≤ΪΫ÷≈°∙·√ⁿ²__",
  }, // 737
  { languages: "be bg kk ru uk", label: "ibm866" },
  { languages: "ja", label: "shift_jis" },
  { languages: "ko", label: "euc-kr" },
  { languages: "zh-tw zh-hk zh-mo zh-hant", label: "big5" },
  { languages: "zh", label: "gbk" },
  { languages: "th", label: "windows-874" },
];

function decoded(name: Bytes, page: CodePage): string {
  if ("label" in page) return new TextDecoder(page.label).decode(name);
  const letter = (code: number) =>
    code < 128 ? String.fromCharCode(code) : page.upper[code - 128];
  return Array.from(name, letter).join("");
}

/** Returns a reader for the code page in which `writing` mentions most names, or else the language's. */
export function nameReader(names: Bytes[], writing: string, language: string) {
  const isLocal = ({ languages }: CodePage) =>
    languages.split(" ").some((each) => `${language.toLowerCase()}-`.startsWith(`${each}-`));
  const mentions = (page: CodePage) =>
    names
      .flatMap((name) => decoded(name, page).split(/[/\\]/))
      .filter(
        (part) => /\P{ASCII}/u.test(part) && !part.includes("\ufffd") && writing.includes(part),
      ).length;
  const local = CODE_PAGES.find(isLocal) ?? CODE_PAGES[0];
  const best = CODE_PAGES.reduce((a, b) => (mentions(b) > mentions(a) ? b : a), local);
  return (name: Bytes) => decoded(name, best);
}
