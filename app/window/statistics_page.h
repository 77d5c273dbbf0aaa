#pragma once

#include "app/session/session.h"
#include "core/analysis/score_table.h"
#include "core/stats/score_tests.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QMenu;

namespace voxicon {

class Banner;
class FigureView;
class GridView;

/// One of the study's tests: the means that it is about, plotted and listed, and its outcome.
class StatisticsPage : public QFrame {
    Q_OBJECT

public:
    explicit StatisticsPage(Session& session);

Q_SIGNALS:
    void chosen(voxicon::StudyItem item);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Outcome {
        std::vector<AnalysisResult> analyses;
        TestResult result;
        QStringList factors;
        QStringList numericFactors;
    };

    /// The one on show, and then the others of its family. Without any, a table of the leading analysis.
    [[nodiscard]] std::vector<ScoreTest> wanted() const;
    void refresh();
    void showOutcome();
    void listNewTests(QMenu* menu);

    Session& session_;
    QComboBox* test_;
    QComboBox* subset_;
    QLabel* explanation_;
    Banner* problem_;
    FigureView* figure_;
    GridView* means_;
    GridView* outcomes_;
    std::pair<std::shared_ptr<const Workspace>, std::vector<ScoreTest>> subject_;
    std::optional<Outcome> outcome_;
    Runner runner_{Priority::visible};
};

} // namespace voxicon
