#pragma once

#include "app/session/session.h"
#include "widgets/figure.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QSplitter;

namespace voxicon {

class FigureView;

/// The models' scores in the region on show, for up to two analyses.
class ScorePane : public QFrame {
public:
    explicit ScorePane(Session& session);

private:
    struct Chart {
        QWidget* page = nullptr;
        QComboBox* analysis = nullptr;
        QComboBox* components = nullptr;
        QLabel* method = nullptr;
        FigureView* view = nullptr;
        std::weak_ptr<const AnalysisPlan> plan; ///< The one that `axis` has been fitted to.
        std::optional<Axis> axis;
    };

    void makeChart(int index);
    void refresh();
    void shareRoom();
    void refreshChart(int index);

    Session& session_;
    QLabel* region_;
    QComboBox* participant_;
    QSplitter* splitter_;
    std::array<Chart, View::charts> charts_;
};

} // namespace voxicon
