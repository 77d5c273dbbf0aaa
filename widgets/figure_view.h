#pragma once

#include "widgets/figure_painter.h"

#include <QWidget>

namespace voxicon {

/// Shows a Figure.
class FigureView : public QWidget {
    Q_OBJECT

public:
    FigureView();

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return painter_.figure(); }

    /// A figure that is out of date is veiled.
    void setStale(bool stale);
    [[nodiscard]] bool stale() const { return stale_; }

    /// For hovering, unless the figure brings its own.
    void setExplanation(const QString& sentence) { explanation_ = sentence; }
    [[nodiscard]] const QString& explanation() const {
        return figure().explanation.isEmpty() ? explanation_ : figure().explanation;
    }
    [[nodiscard]] QPoint pixelAt(const QPointF& value) const { return painter_.toPixels().map(value).toPoint(); }
    [[nodiscard]] QSize sizeHint() const override { return {320, 240}; }

Q_SIGNALS:
    /// In the coordinates of the axes; nothing once the pointer has left the plot.
    void hovered(std::optional<QPointF> value);
    void clicked(QPointF value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    FigurePainter painter_;
    QString explanation_;
    bool stale_ = false;
};

} // namespace voxicon
