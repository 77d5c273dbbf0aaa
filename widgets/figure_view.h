#pragma once

#include "widgets/figure.h"

#include <QWidget>
#include <memory>

class QHelpEvent;
class QPushButton;

namespace voxicon {

class FigureChart;

/// Shows a Figure. Ctrl and the wheel zoom, dragging then pans, and a click on the legend hides a series.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView();
    ~FigureView() override;
    Q_DISABLE_COPY_MOVE(FigureView)

    /// The zoom stays for as long as the axes keep their meaning.
    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return figure_; }

    void setState(FigureState state);
    [[nodiscard]] const FigureState& state() const { return state_; }

    /// A figure that is out of date is veiled.
    void setStale(bool stale);
    [[nodiscard]] bool stale() const { return stale_; }

    /// For hovering, unless the figure brings its own.
    void setExplanation(const QString& sentence) { explanation_ = sentence; }
    [[nodiscard]] const QString& explanation() const {
        return figure().explanation.isEmpty() ? explanation_ : figure().explanation;
    }
    [[nodiscard]] QPoint pixelAt(const QPointF& value);
    [[nodiscard]] QSize sizeHint() const override { return {320, 240}; }

Q_SIGNALS:
    /// In the coordinates of the axes; nothing once the pointer has left the plot.
    void hovered(std::optional<QPointF> value);
    void clicked(QPointF value);
    void stateChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Brought up to date only when it is needed, since figures can come faster than frames.
    FigureChart& chart();
    void invalidate();
    [[nodiscard]] QRectF wholeAxes() const;
    [[nodiscard]] QPointF valueAt(const QPointF& pixel);
    void zoom(double factor, const QPointF& around);
    /// Kept within the whole axes.
    void showPart(QRectF part);
    void showTip(const QHelpEvent& help);

    Figure figure_;
    FigureState state_;
    std::unique_ptr<FigureChart> chart_;
    bool chartIsCurrent_ = false;
    std::optional<QPointF> grabbed_; ///< The value that a drag holds.
    QPushButton* reset_;
    QString explanation_;
    bool stale_ = false;
};

} // namespace voxicon
