#include "widgets/figure_view.h"

#include "widgets/export_menu.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace voxicon {

FigureView::FigureView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(220, 100);
    setFigure({.message = " "});
    offerExport(this, [this] {
        return figure().message.isEmpty() && !stale_ ? std::optional(exhibitOf(figure())) : std::nullopt;
    });
}

void FigureView::setFigure(Figure figure) {
    QFont small = font();
    small.setPointSizeF(0.92 * small.pointSizeF());
    setAccessibleDescription(figure.message.isEmpty() ? figure.title + ' ' + figure.caption : figure.message);
    painter_ = FigurePainter(std::move(figure), size(), small, theme());
    update();
}

void FigureView::setStale(bool stale) {
    if (std::exchange(stale_, stale) != stale)
        update();
}

void FigureView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter_.paint(painter, event->rect());
    painter.setClipping(false);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
    if (stale_) {
        QColor veil = theme().card;
        veil.setAlpha(175);
        painter.fillRect(rect(), veil);
    }
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) { setFigure(figure()); }

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    const bool inside = figure().message.isEmpty() && painter_.plot().contains(event->position());
    Q_EMIT hovered(inside ? std::optional(painter_.toPixels().inverted().map(event->position())) : std::nullopt);
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    if (figure().message.isEmpty() && event->button() == Qt::LeftButton)
        Q_EMIT clicked(painter_.toPixels().inverted().map(event->position()));
}

bool FigureView::event(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        setFigure(figure());
    if (event->type() == QEvent::Leave)
        Q_EMIT hovered(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = help->pos().y() < painter_.plot().top() ? figure().caption : painter_.tipAt(help->pos());
    const bool isOfNote = !tip.isEmpty() && figure().noteTips.contains(tip);
    QToolTip::showText(
        help->globalPos(), plainTip(isOfNote ? tip : (tip + "\n\n" + explanation()).trimmed()), this,
        QRect(help->pos() - QPoint(4, 4), QSize(9, 9))); // it speaks of this spot, so it goes with the pointer
    return true;
}

} // namespace voxicon
