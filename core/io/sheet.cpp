#include "core/io/sheet.h"

#include "core/io/tsv_writer.h"

#include <map>

namespace voxicon {
namespace {

QString latexText(const QString& text) {
    static const std::map<char16_t, QString> commands{{'\\', "\\textbackslash{}"},
                                                      {'~', "\\textasciitilde{}"},
                                                      {'^', "\\textasciicircum{}"},
                                                      {'<', "\\textless{}"},
                                                      {'>', "\\textgreater{}"},
                                                      {'|', "\\textbar{}"},
                                                      {'[', "{[}"},
                                                      {'*', "{*}"},
                                                      {'\n', " "},
                                                      {u'ρ', "$\\rho$"},
                                                      {u'τ', "$\\tau$"},
                                                      {u'η', "$\\eta$"},
                                                      {u'−', "$-$"},
                                                      {u'∪', "$\\cup$"},
                                                      {u'∩', "$\\cap$"}};
    QString escaped;
    for (const QChar letter : text) {
        if (const auto command = commands.find(letter.unicode()); command != commands.end())
            escaped += command->second;
        else
            escaped += QStringView(u"&%$#_{}").contains(letter) ? '\\' + QString(letter) : QString(letter);
    }
    return escaped;
}

} // namespace

Sheet Sheet::withoutBlankColumns() const {
    Sheet sheet = *this;
    for (int column = count(header) - 1; column >= 0; --column) {
        if (std::ranges::any_of(rows,
                                [&](const QStringList& row) { return !row[column].isEmpty() && row[column] != "n/a"; }))
            continue;
        sheet.header.removeAt(column);
        for (QStringList& row : sheet.rows)
            row.removeAt(column);
    }
    return sheet;
}

QByteArray toTsv(const Sheet& sheet) {
    QByteArray text = tsvLine(sheet.header);
    for (const QStringList& row : sheet.rows)
        text += tsvLine(row);
    return text;
}

QString toHtml(const Sheet& sheet) {
    const auto line = [](const QStringList& cells, const QString& tag) {
        QString html = "<tr>";
        for (const QString& cell : cells)
            html += '<' + tag + '>' + cell.toHtmlEscaped() + "</" + tag + '>';
        return html + "</tr>\n";
    };
    QString html = "<table>\n";
    if (!sheet.caption.isEmpty())
        html += "<caption>" + sheet.caption.toHtmlEscaped() + "</caption>\n";
    html += line(sheet.header, "th");
    for (const QStringList& row : sheet.rows)
        html += line(row, "td");
    return html + "</table>\n";
}

QString toLatex(const Sheet& sheet) {
    const auto line = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), latexText);
        return cells.join(" & ") + " \\\\\n";
    };
    QString latex = "\\begin{table}\n\\centering\n";
    if (!sheet.caption.isEmpty())
        latex += "\\caption{" + latexText(sheet.caption) + "}\n";
    latex +=
        "\\begin{tabular}{" + QString(sheet.header.size(), 'l') + "}\n\\toprule\n" + line(sheet.header) + "\\midrule\n";
    for (const QStringList& row : sheet.rows)
        latex += line(row);
    return latex + "\\bottomrule\n\\end{tabular}\n\\end{table}\n";
}

} // namespace voxicon
