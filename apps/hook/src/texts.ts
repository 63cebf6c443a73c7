// Imported on demand. An import() of the whole package would bundle every report that lehre can print.
export { briefingText, noticeText, passOnText, sendBackText, verdictText } from "@lehre/report";
