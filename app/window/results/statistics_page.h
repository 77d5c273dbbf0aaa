#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "core/pipeline/results/score_table.h"
#include "core/stats/study_tests.h"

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
    using Subject = std::pair<std::shared_ptr<const Workspace>, std::vector<ScoreTest>>;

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
    std::optional<Outcome> outcome_;
    PaneRequest<Subject> request_{Priority::visible};
};

} // namespace voxicon
