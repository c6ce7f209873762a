#include "documents/spreadsheet.hpp"

#include <algorithm>
#include <cmath>

#include "classroom/archive.hpp"
#include "classroom/markup.hpp"
#include "motus/messages.hpp"

namespace motus::teach {
namespace {

constexpr std::string_view kContentTypes =
    R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/worksheets/sheet2.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/>
<Override PartName="/xl/styles.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
</Types>)";

constexpr std::string_view kRelations =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

// The first two fills are fixed by the format.
constexpr std::string_view kStyleParts = R"(
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="5"><fill><patternFill patternType="none"/></fill>
<fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFDDE6F3"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFFF9D6"/></patternFill></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFFBD9BF"/></patternFill></fill></fills>
<borders count="2"><border><left/><right/><top/><bottom/><diagonal/></border>
<border><left style="hair"/><right style="hair"/><top style="hair"/><bottom style="hair"/>
<diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)";

std::string xml_file(const std::string& body) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + body;
}

std::string xml_part(const std::string& root, const std::string& body) {
  return xml_file("<" + root +
                  " xmlns='http://schemas.openxmlformats.org/spreadsheetml/2006/main' xmlns:r='" +
                  std::string(kRelations) + "'>" + body + "</" + root + ">");
}

// Each is a type and a target. Its identifier is its place, from 1.
std::string relations_part(std::initializer_list<std::pair<std::string, std::string>> relations) {
  std::string xml =
      "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>";
  int count = 0;
  for (const auto& [type, target] : relations) {
    xml += "<Relationship Id='rId" + std::to_string(++count) + "' Type='" +
           std::string(kRelations) + "/" + type + "' Target='" + target + "'/>";
  }
  return xml_file(xml + "</Relationships>");
}

std::string styles_part() {
  const auto style = [](int font, int fill, const std::string& alignment) {
    return "<xf numFmtId='0' fontId='" + std::to_string(font) + "' fillId='" +
           std::to_string(fill) + "' borderId='1' xfId='0' applyFont='1' applyFill='1' " +
           "applyBorder='1' applyAlignment='1'><alignment " + alignment + "/></xf>";
  };
  const std::string centred = "horizontal='center' vertical='top'";
  return xml_part(
      "styleSheet",
      std::string(kStyleParts) +
          "<cellXfs count='8'><xf numFmtId='0' fontId='0' fillId='0' borderId='0' xfId='0'/>" +
          style(0, 0, "vertical='top' wrapText='1'") + style(0, 0, centred) + style(1, 0, centred) +
          style(1, 2, "horizontal='center' wrapText='1'") +
          style(1, 2, "horizontal='center' textRotation='90'") + style(0, 3, centred) +
          style(0, 4, centred) +
          "</cellXfs><cellStyles count='1'><cellStyle name='Normal' xfId='0' builtinId='0'/>"
          "</cellStyles>");
}

std::string xml_number(double number) { return decimal(number, 4, Language::english); }

std::string cell_xml(const Spreadsheet::Cell& cell, const std::string& place) {
  constexpr std::size_t kLongestText = 16'000;  // Excel refuses a cell over 32,767 UTF-16 units.
  std::string xml =
      "<c r='" + place + "' s='" + std::to_string(static_cast<int>(cell.look) + 1) + "'";
  const std::string value = cell.number ? xml_number(*cell.number) : "";
  if (!cell.formula.empty()) {
    return xml + (cell.number ? "" : " t='str'") + "><f>" + markup_text(cell.formula) + "</f><v>" +
           value + "</v></c>";
  }
  if (cell.number) return xml + "><v>" + value + "</v></c>";
  if (cell.text.empty()) return xml + "/>";
  std::vector<std::string> lines;
  const std::string text = shorten(cell.text, kLongestText);
  for (const std::string_view line : split_lines(text)) lines.push_back(markup_text(line));
  return xml + " t='inlineStr'><is><t xml:space='preserve'>" + join(lines, "\n") + "</t></is></c>";
}

// In points. LibreOffice does not always fit a row to its text by itself.
double height_of(const std::vector<Spreadsheet::Cell>& row, const Spreadsheet& sheet) {
  constexpr double kLine = 15;
  constexpr double kCharacter = 7;
  constexpr double kTallest = 400;
  double height = kLine;
  for (std::size_t i = 0; i < row.size(); ++i) {
    double own = 0;
    for (const std::string_view line : split_lines(row[i].text)) {
      const double width = display_width(line);
      own += row[i].look == Spreadsheet::Look::vertical_heading
                 ? kCharacter * width
                 : kLine * std::ceil(1.15 * width / sheet.columns[i].width);
    }
    height = std::max(height, own);
  }
  return std::min(height, kTallest);
}

std::string sheet_part(const Spreadsheet& sheet) {
  std::string columns;
  std::string checks;
  for (std::size_t i = 0; i < sheet.columns.size(); ++i) {
    const auto& [width, maximum] = sheet.columns[i];
    const std::string number = std::to_string(i + 1);
    columns += "<col min='" + number + "' max='" + number + "' width='" + xml_number(width) +
               "' customWidth='1'/>";
    if (!maximum) continue;
    checks += "<dataValidation type='decimal' allowBlank='1' showErrorMessage='1' sqref='" +
              column_letters(i) + "2:" + column_letters(i) + std::to_string(sheet.rows.size()) +
              "'><formula1>0</formula1><formula2>" + xml_number(*maximum) +
              "</formula2></dataValidation>";
  }
  std::string rows;
  for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
    const std::string number = std::to_string(row + 1);
    rows += "<row r='" + number + "' customHeight='1' ht='" +
            xml_number(height_of(sheet.rows[row], sheet)) + "'>";
    for (std::size_t i = 0; i < sheet.rows[row].size(); ++i) {
      rows += cell_xml(sheet.rows[row][i], column_letters(i) + number);
    }
    rows += "</row>\n";
  }
  return xml_part(
      "worksheet",
      "<sheetPr><pageSetUpPr fitToPage='1'/></sheetPr><sheetViews><sheetView workbookViewId='0'>"
      "<pane xSplit='1' ySplit='1' topLeftCell='B2' activePane='bottomRight' state='frozen'/>"
      "</sheetView></sheetViews><cols>" +
          columns + "</cols><sheetData>" + rows + "</sheetData>" +
          (checks.empty() ? "" : "<dataValidations>" + checks + "</dataValidations>") +
          "<pageSetup paperSize='9' orientation='landscape' fitToHeight='0'/>");
}

std::string hidden_part(const Spreadsheet& sheet) {
  std::string rows;
  for (std::size_t row = 0; row < sheet.hidden.size(); ++row) {
    const std::string number = std::to_string(row + 1);
    rows += "<row r='" + number + "'>" + cell_xml({.text = sheet.hidden[row]}, "A" + number) +
            "</row>\n";
  }
  return xml_part("worksheet", "<sheetData>" + rows + "</sheetData>");
}

}  // namespace

std::string column_letters(std::size_t index) {
  return (index < 26 ? "" : column_letters(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string write_xlsx(const Spreadsheet& sheet) {
  const std::string book = "<bookViews><workbookView/></bookViews><sheets><sheet name=\"" +
                           markup_text(sheet.name) +
                           "\" sheetId='1' r:id='rId1'/><sheet name='motus' sheetId='2' "
                           "state='hidden' r:id='rId2'/></sheets><calcPr fullCalcOnLoad='1'/>";
  return write_zip(
      {{"[Content_Types].xml", xml_file(std::string(kContentTypes))},
       {"_rels/.rels", relations_part({{"officeDocument", "xl/workbook.xml"}})},
       {"xl/workbook.xml", xml_part("workbook", book)},
       {"xl/_rels/workbook.xml.rels", relations_part({{"worksheet", "/xl/worksheets/sheet1.xml"},
                                                      {"worksheet", "/xl/worksheets/sheet2.xml"},
                                                      {"styles", "/xl/styles.xml"}})},
       {"xl/styles.xml", styles_part()},
       {"xl/worksheets/sheet1.xml", sheet_part(sheet)},
       {"xl/worksheets/sheet2.xml", hidden_part(sheet)}});
}

}  // namespace motus::teach
