#include "core/stats/score_frame.h"

#include "core/base/linear_algebra.h"
#include "core/io/number.h"

#include <QHash>
#include <QSet>

namespace voxicon {
namespace {

QStringList pick(const QStringList& cells, std::span<const int> columns) {
    QStringList picked;
    for (const int column : columns)
        picked << cells[column];
    return picked;
}

Sheet sheetOf(const Table& table) {
    Sheet sheet{.header = table.header()};
    const std::array score{table.column("score")};
    const Matrix scores = table.numbers(indices(table.rows()), score);
    for (int row = 0; row < table.rows(); ++row) {
        QStringList& cells = sheet.rows.emplace_back();
        for (int column = 0; column < table.columns(); ++column)
            cells << (column == score[0] ? QString::number(scores(row, 0), 'g', 17) : table.text(row, column));
    }
    return sheet;
}

} // namespace

ScoreFrame::ScoreFrame(const Table& table) : ScoreFrame(sheetOf(table)) {}

ScoreFrame::ScoreFrame(const Sheet& sheet) : cells_(std::make_shared<std::vector<QStringList>>()) {
    const QStringList measurements{"",  "stimuli",   "voxels",   "score",          "chance", "p",
                                   "q", "p_stimuli", "p_design", "p_participants", "data",   "dragged"};
    std::vector<int> kept = indices(count(sheet.header));
    std::erase_if(kept, [&](int column) { return measurements.contains(sheet.header[column], Qt::CaseInsensitive); });
    factors_ = pick(sheet.header, kept);
    cells_->reserve(sheet.rows.size());
    const auto score = sheet.header.indexOf("score", 0, Qt::CaseInsensitive);
    const auto chance = sheet.header.indexOf("chance", 0, Qt::CaseInsensitive);
    hasChance_ = chance >= 0;
    const auto design = sheet.header.indexOf("p_design");
    const auto rate = sheet.header.indexOf("q");
    for (const QStringList& row : sheet.rows) {
        const auto number = [&](qsizetype column) {
            const double value = parseNumber(row.value(column).toStdString()).value_or(notAvailable);
            return std::isfinite(value) ? value : notAvailable;
        };
        rows_.push_back({.cells = &cells_->emplace_back(pick(row, kept)),
                         .score = number(score),
                         .excess = number(score) - number(chance),
                         .q = number(rate),
                         .confounded = !std::isnan(number(design))});
    }
}

void ScoreFrame::attach(int row, std::shared_ptr<const Draws> draws, std::optional<double> excess) {
    rows_[row].draws = std::move(draws);
    rows_[row].excess = excess.value_or(rows_[row].excess);
}

bool ScoreFrame::separatesModels(const QString& factor) const {
    return levels(factor).size() > 1 && (follows(factor, "model") || factor == "components");
}

int ScoreFrame::column(const QString& factor) const {
    if (factors_.contains("factor_" + factor))
        return static_cast<int>(factors_.indexOf("factor_" + factor));
    if (!has(factor))
        throw Error(fill(Tr::tr("the scores have no factor \"%1\", only %2"), factor, quotedList(factors_)));
    return static_cast<int>(factors_.contains(factor) ? factors_.indexOf(factor)
                                                      : factors_.indexOf(factor, 0, Qt::CaseInsensitive));
}

std::vector<double> ScoreFrame::scores() const {
    std::vector<double> all(rows_.size());
    std::ranges::transform(rows_, all.begin(), &Row::score);
    return all;
}

double ScoreFrame::meanScore() const { return mean(scores()); }

QStringList ScoreFrame::levels(const QString& factor) const {
    QStringList all;
    for (const int at = column(factor); const Row& row : rows_)
        all << row.cells->at(at);
    all.removeDuplicates();
    return all;
}

QStringList ScoreFrame::varying(const QStringList& known) const {
    QStringList all = known;
    for (const QString& factor : factors_)
        if (by(all + QStringList{factor}).size() > by(all).size())
            all << factor;
    return all.mid(known.size());
}

QString ScoreFrame::describe(const Row& row) const {
    QStringList parts;
    for (const QString& factor : varying())
        parts << factor + '=' + row.cells->at(column(factor));
    return parts.empty() ? row.cells->join(", ") : parts.join(", ");
}

ScoreFrame ScoreFrame::withRows(std::vector<Row> rows) const {
    ScoreFrame frame(Sheet{});
    frame.factors_ = factors_;
    frame.cells_ = cells_;
    frame.hasChance_ = hasChance_;
    frame.contrastsModels_ = contrastsModels_;
    frame.rows_ = std::move(rows);
    return frame;
}

ScoreFrame ScoreFrame::filtered(const std::function<bool(const Row&)>& keep) const {
    std::vector<Row> kept;
    std::ranges::copy_if(rows_, std::back_inserter(kept), keep);
    return withRows(std::move(kept));
}

ScoreFrame ScoreFrame::where(const QString& factor, const QStringList& levels) const {
    const QStringList present = this->levels(factor);
    QSet<QString> wanted;
    for (const QString& level : levels) {
        if (!present.contains(level, Qt::CaseInsensitive))
            throw Error(fill(Tr::tr("no score has \"%1\" as its %2, only %3"), level, factor, quotedList(present)));
        wanted << (present.contains(level) ? level : present[present.indexOf(level, 0, Qt::CaseInsensitive)]);
    }
    return filtered([&, at = column(factor)](const Row& row) { return wanted.contains(row.cells->at(at)); });
}

ScoreFrame::Groups ScoreFrame::by(const QStringList& factors) const {
    std::vector<int> columns;
    for (const QString& factor : factors)
        columns.push_back(column(factor));
    Groups groups;
    QHash<QStringList, int> places;
    for (const Row& row : rows_) {
        const QStringList key = pick(*row.cells, columns);
        if (!places.contains(key)) {
            places[key] = count(groups);
            groups.emplace_back(key.join(", "), withRows({}));
        }
        groups[places[key]].second.rows_.push_back(row);
    }
    return groups;
}

std::vector<int> ScoreFrame::requireSameCells(const ScoreFrame& other) const {
    std::vector<int> shared = indices(count(factors_));
    std::erase_if(shared, [&](int at) {
        QStringList both = levels(factors_[at]) + other.levels(factors_[at]);
        return both.removeDuplicates() == 0;
    });
    // Two groups of people need not match in age or sex.
    if (has(participantFactor) && std::ranges::count(shared, column(participantFactor)) == 0)
        std::erase_if(shared, [&](int at) { return isTrait(factors_[at]) && other.isTrait(factors_[at]); });
    for (const auto& [one, rest] : {std::pair{this, &other}, {&other, this}}) {
        QSet<QStringList> cells;
        for (const Row& row : rest->rows_)
            cells << pick(*row.cells, shared);
        for (const Row& row : one->rows_)
            if (!cells.contains(pick(*row.cells, shared)))
                throw Error(
                    fill(Tr::tr("the score of %1 has no partner. Leave it out with \"where\""), one->describe(row)));
    }
    return shared;
}

ScoreFrame ScoreFrame::minus(const ScoreFrame& other) const {
    const std::vector<int> shared = requireSameCells(other);
    QHash<QStringList, const Row*> partners;
    for (const ScoreFrame* frame : {this, &other}) {
        partners.clear();
        for (const Row& row : frame->rows_)
            if (std::exchange(partners[pick(*row.cells, shared)], &row) != nullptr)
                throw Error(fill(Tr::tr("the scores cannot be paired, because several are like %1. Give them a factor "
                                        "that says which belong together"),
                                 frame->describe(row)));
    }
    ScoreFrame result = *this;
    for (Row& row : result.rows_) {
        const Row& partner = *partners[pick(*row.cells, shared)];
        row.score -= partner.score;
        row.excess -= partner.excess;
        row.subtracted = partner.draws;
        row.draws = partner.draws ? row.draws : nullptr;
        row.q = notAvailable;
    }
    return result;
}

ScoreFrame ScoreFrame::minusChance() const {
    ScoreFrame result = *this;
    for (Row& row : result.rows_)
        row.score = row.excess;
    return result;
}

ScoreFrame ScoreFrame::contrast(const QString& factor, const QStringList& levels) const {
    if (levels.size() != 2 || levels[0] == levels[1])
        throw Error(
            fill(Tr::tr("a contrast takes two levels of %1, which has %2"), factor, quotedList(this->levels(factor))));
    ScoreFrame result = where(factor, {levels[0]}).minus(where(factor, {levels[1]}));
    result.contrastsModels_ = separatesModels(factor);
    return result;
}

} // namespace voxicon
