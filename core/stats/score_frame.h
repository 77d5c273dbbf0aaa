#pragma once

#include "core/io/sheet.h"
#include "core/io/table.h"
#include "core/stats/draws.h"
#include "core/study/study.h"

#include <memory>

namespace voxicon {

inline const QString participantFactor = "participant";

/// Some rows of a table of scores. Every column but the measurements is a factor. Cheap to copy.
class ScoreFrame {
public:
    struct Row {
        const QStringList* cells; ///< By factor.
        double score;
        double excess; ///< Over chance; NaN where that is unknown.
        double q;
        bool confounded = false; ///< The design resembles its model.
        std::shared_ptr<const Draws> draws{};
        std::shared_ptr<const Draws> subtracted{}; ///< In a contrast.
    };
    using Groups = std::vector<std::pair<QString, ScoreFrame>>;

    /// Throws unless there is a `score` column of numbers.
    explicit ScoreFrame(const Table& table);
    explicit ScoreFrame(const Sheet& sheet);

    /// Gives a row its shuffles and, where it is not the score that is tested, what is.
    void attach(int row, std::shared_ptr<const Draws> draws, std::optional<double> excess);

    [[nodiscard]] bool hasChance() const { return hasChance_; }
    /// Whether each model has one level of the factor, and they are not all the same.
    [[nodiscard]] bool separatesModels(const QString& factor) const;
    /// Whether each participant has one level of it.
    [[nodiscard]] bool isTrait(const QString& factor) const { return follows(factor, participantFactor); }
    [[nodiscard]] bool contrastsModels() const { return contrastsModels_; }
    [[nodiscard]] const QStringList& factors() const { return factors_; }
    [[nodiscard]] bool has(const QString& factor) const { return factors_.contains(factor, Qt::CaseInsensitive); }
    /// Throws, naming those that there are, if there is no such factor.
    [[nodiscard]] int column(const QString& factor) const;
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] std::vector<double> scores() const;
    [[nodiscard]] double meanScore() const;
    /// In the order of their first rows.
    [[nodiscard]] QStringList levels(const QString& factor) const;
    /// Those that have more than one level, apart from `known` and from those that only rename their levels.
    [[nodiscard]] QStringList varying(const QStringList& known = {}) const;
    /// The factors that tell `row` from the others, with its levels.
    [[nodiscard]] QString describe(const Row& row) const;

    [[nodiscard]] ScoreFrame filtered(const std::function<bool(const Row&)>& keep) const;
    /// Throws if one of `levels` does not occur.
    [[nodiscard]] ScoreFrame where(const QString& factor, const QStringList& levels) const;
    /// For each combination of levels that occurs, their names and its rows.
    [[nodiscard]] Groups by(const QStringList& factors) const;
    /// Throws unless both have the same combinations of levels, in the factors in which they have any level in common.
    /// Returns those factors.
    std::vector<int> requireSameCells(const ScoreFrame& other) const; // NOLINT(modernize-use-nodiscard)
    /// Each score less that of its one partner in those factors.
    [[nodiscard]] ScoreFrame minus(const ScoreFrame& other) const;
    /// The same, for `levels` of `factor`.
    [[nodiscard]] ScoreFrame contrast(const QString& factor, const QStringList& levels) const;
    /// Each score less its own chance level.
    [[nodiscard]] ScoreFrame minusChance() const;

private:
    [[nodiscard]] bool follows(const QString& factor, const QString& leader) const {
        return has(leader) && by({leader, factor}).size() == by({leader}).size();
    }
    [[nodiscard]] ScoreFrame withRows(std::vector<Row> rows) const;

    QStringList factors_;
    std::shared_ptr<std::vector<QStringList>> cells_;
    std::vector<Row> rows_;
    bool hasChance_ = false;
    bool contrastsModels_ = false;
};

} // namespace voxicon
