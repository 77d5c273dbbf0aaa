#pragma once

#include "app/session/pane_request.h"
#include "app/session/session.h"
#include "app/window/results/slice_row.h"

class QLineEdit;

namespace voxicon {

class Banner;

/// The brain that an encoding model predicts for a text that the user types.
class TextPage : public QWidget {
public:
    explicit TextPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Subject {
        std::shared_ptr<const AnalysisPlan> plan;
        std::optional<int> participant;
        int model = 0;
        QString text;
        bool operator==(const Subject&) const = default;
    };

    void refresh();
    void showMap(const BrainMap& map, const QString& hint = {});

    Session& session_;
    QLineEdit* input_;
    Banner* hint_;
    SliceRow* slices_;
    QString text_; ///< As it was last entered.

    PaneRequest<Subject> request_{Priority::visible};
};

} // namespace voxicon
