#include "app/window/figures/panel_offer.h"

#include "app/figures/paper_figure.h"

#include <QAction>
#include <QWidget>

namespace voxicon {

Panel panelOnShow(const Session& session, const QString& kind) {
    const View& view = session.view();
    Panel panel{.shows = kind, .analysis = view.analyses[view.leadingChart], .participant = view.participant};
    if (const auto plan = session.workspace()->plan(panel.analysis)) {
        panel.model = plan->models[plan->shownModel(view.model)].name;
        panel.components = plan->components.empty() ? panel.components : view.components;
    }
    if (panel.showsBrain())
        return panel;
    panel.order = kind.endsWith("matrix") ? view.matrixOrder : MatrixOrder::category;
    panel.region = view.region;
    if (!view.region.isEmpty())
        return panel;
    Region dragged = session.regionToKeep();
    if (session.region().name.isEmpty())
        dragged.name = fill(Tr::tr("%1 mm around %2, %3, %4"), view.radius, qRound(view.cursor[0]),
                            qRound(view.cursor[1]), qRound(view.cursor[2]));
    panel.at = dragged;
    return panel;
}

void offerPanel(QWidget& view, Session& session, const std::function<Panel()>& current) {
    QAction* action =
        view.addAction(Tr::tr("Add to the &Figure"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, &view, [&session, current] {
            Study study = session.document().study();
            if (study.figures.empty())
                study.figures.push_back({.name = fill(Tr::tr("Figure %1"), 1)});
            const auto shown = std::ranges::find(study.figures, session.view().figure, &PaperFigure::name);
            PaperFigure& figure = shown == study.figures.end() ? study.figures[0] : *shown;
            try {
                figure.panels.push_back(current());
            } catch (const Error& error) {
                Q_EMIT session.failed(error.message);
                return;
            }
            if (figure.panels.back().showsBrain())
                figure.panels.back().span = figure.columns;
            session.document().edit(Tr::tr("Add a panel"), study);
            if (session.document().study() == study)
                Q_EMIT session.reported(fill(Tr::tr("This is now panel %1 of \"%2\". See it under Figures."),
                                             letterOf(count(figure.panels) - 1), figure.name));
        });
    action->setObjectName("addPanel");
    action->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace voxicon
