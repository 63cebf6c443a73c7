// Imported on demand. An import() of the whole package would bundle every report that lehre can print.
export { noticeText, sendBackText, verdictText } from "@lehre/report";
