#pragma once

#include "app/figures/meaning_map.h"
#include "app/session/pane_request.h"
#include "app/window/results/slice_row.h"
#include "app/window/shell/pane_support.h"

namespace voxicon {

/// A story's map of meaning, beside the words that its colours stand for.
class MeaningPage : public QWidget {
public:
    explicit MeaningPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Subject {
        std::shared_ptr<const AnalysisPlan> plan;
        std::optional<int> participant;
        int model = 0;
        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void showMessage(const QString& message);

    Session& session_;
    SliceRow* slices_;
    FigureView* legend_;
    PaneRequest<Subject> request_{Priority::visible};
};

} // namespace voxicon
