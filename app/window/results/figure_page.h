#pragma once

#include "app/figures/result_view.h"
#include "app/session/session.h"

#include <QWidget>

namespace voxicon {

class FigureView;

/// A row of figures of the leading analysis's result, kept up to date while it is in view.
class FigurePage : public QWidget {
public:
    struct Plot {
        QString objectName;
        QString name;
        std::function<Figure(const ResultView&)> make;
        bool isMatrix = false;
        std::function<bool(const ResultView&)> applies{};
    };

    FigurePage(Session& session, std::vector<Plot> plots);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Session& session_;
    std::vector<Plot> plots_;
    std::vector<FigureView*> views_;
};

} // namespace voxicon
