#pragma once

#include "app/figures/story_figures.h"
#include "app/session/pane_request.h"
#include "app/window/shell/pane_support.h"
#include "core/methods/stories/slice_film.h"
#include "widgets/slice_view.h"

#include <QTimer>

class QLabel;
class QPushButton;
class QSlider;

namespace voxicon {

/// The region's observed and predicted signal under a story's running words, beside the brain at that moment.
class TimelinePage : public QWidget {
public:
    explicit TimelinePage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct FilmSubject {
        std::shared_ptr<const AnalysisPlan> plan;
        std::optional<int> participant;
        int model = 0;
        double height = 0;
        bool operator==(const FilmSubject&) const = default;
    };

    void refresh();
    void askForFilm(const std::optional<ShownResult>& shown);
    void showMessage(const QString& message);
    void pointAt(double time);
    void showMoment();
    void showWords(const AnalysisPlan& plan, int sample);
    void showSlices();

    Session& session_;
    QPushButton* play_;
    QSlider* moment_; ///< Its value is a sample.
    QLabel* clock_;
    QLabel* words_;
    FigureView* chart_;
    std::array<SliceView*, 2> slices_{};
    QTimer playing_;

    std::shared_ptr<const AnalysisPlan> plan_; ///< Of the responses. Null while there are none.
    std::shared_ptr<const Matrix> responses_;
    QString caption_;
    StorySpan span_;
    std::shared_ptr<const SliceFilm> film_;
    QString filmCaption_;
    PaneRequest<ShownResult> request_{Priority::visible};
    PaneRequest<FilmSubject> filming_{Priority::visible};
};

} // namespace voxicon
