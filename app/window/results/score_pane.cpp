#include "app/window/results/score_pane.h"

#include "app/figures/score_figures.h"
#include "app/window/figures/panel_offer.h"
#include "app/window/results/design_page.h"
#include "app/window/results/search_correction.h"
#include "app/window/shell/pane_support.h"
#include "widgets/figure_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>

namespace voxicon {

ScorePane::ScorePane(Session& session)
    : session_(session), region_(named(makeLabel({}, "title", true), "regionTitle", Tr::tr("Region"))),
      participant_(named(new QComboBox, "participant", Tr::tr("Participant"))), splitter_(new QSplitter(Qt::Vertical)) {
    styleAsCard(this);
    region_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    participant_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    participant_->setMaximumWidth(160);
    auto* heading = new QHBoxLayout;
    heading->addWidget(region_, 1);
    heading->addWidget(participant_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(heading);
    auto* checks = new QVBoxLayout;
    checks->setSpacing(0);
    checks->addWidget(new SearchCorrection(session, Mode::explore));
    checks->addWidget(makeDesignStatus(session));
    column->addLayout(checks);
    column->addWidget(splitter_, 1);
    splitter_->setChildrenCollapsible(false);
    for (int index = 0; index < View::charts; ++index)
        makeChart(index);
    connect(participant_, &QComboBox::activated, this, [this] {
        session_.changeView([&](View& view) { view.participant = participant_->currentData().toString(); });
    });
    // One legend serves both charts.
    connect(charts_[1].view, &FigureView::stateChanged, this, [this] {
        charts_[0].view->setState({.zoom = charts_[0].view->state().zoom, .hidden = charts_[1].view->state().hidden});
    });
    refreshOnChange(session, this, [this] { refresh(); });
}

void ScorePane::makeChart(int index) {
    Chart& chart = charts_[index];
    chart.page = new QWidget;
    chart.analysis = named(new QComboBox, fill("analysis%1", index), Tr::tr("Analysis"));
    chart.analysis->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    chart.analysis->setMaximumWidth(200);
    chart.method = makeLabel({}, "heading");
    chart.method->setMinimumWidth(80);
    chart.view = named(new FigureView, fill("scores%1", index), Tr::tr("Score by model"));
    offerPanel(*chart.view, session_, [this, index] {
        voxicon::Panel panel = panelOnShow(session_, "scores");
        panel.analysis = session_.view().analyses[index];
        panel.model.clear();
        return panel;
    });
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(chart.view);
    scroll->setMinimumSize(256, 40);
    auto* heading = new QHBoxLayout;
    heading->addWidget(chart.method, 1);
    chart.components = named(new QComboBox, fill("components%1", index), Tr::tr("Number of components"));
    chart.components->setToolTip(chart.components->accessibleName());
    connect(chart.components, &QComboBox::textActivated, this, [this](const QString& number) {
        session_.changeView([&](View& view) { view.components = number.toInt(); });
    });
    heading->addWidget(chart.components);
    heading->addWidget(chart.analysis);
    auto* column = new QVBoxLayout(chart.page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(scroll, 1);
    splitter_->addWidget(chart.page);
    splitter_->setStretchFactor(index, 1);

    connect(chart.analysis, &QComboBox::activated, this, [this, index] {
        session_.changeView([&](View& view) {
            const QString chosen = charts_[index].analysis->currentData().toString();
            if (view.analyses[1 - index] == chosen)
                view.analyses[1 - index] = view.analyses[index];
            view.analyses[index] = chosen;
            view.leadingChart = index;
        });
    });
    connect(chart.view, &FigureView::clicked, this, [this, index](QPointF point) {
        const std::shared_ptr<const AnalysisPlan> plan = session_.live(index).plan();
        session_.changeView([&](View& view) {
            view.leadingChart = index;
            if (plan && point.y() >= 0 && point.y() < count(plan->models))
                view.model = plan->models[static_cast<int>(point.y())].name;
        });
    });
}

void ScorePane::refresh() {
    const Workspace& workspace = *session_.workspace();
    QStringList participants = namesIn(workspace.study, Section::participants);
    if (participants.size() != 1)
        participants.prepend({});
    setChoices(*participant_, participants, session_.view().participant, Tr::tr("Group"));
    region_->setText(regionTitle(session_));
    splitter_->setOrientation(workspace.hasOnlyTables() ? Qt::Horizontal : Qt::Vertical);
    splitter_->setHandleWidth(splitter_->orientation() == Qt::Vertical ? 4 : 24);
    for (int index = View::charts - 1; index >= 0; --index)
        refreshChart(index);
}

void ScorePane::shareRoom() {
    constexpr int linesAroundBars = 6;
    QList<int> shares;
    for (int index = 0; index < View::charts; ++index) {
        const std::shared_ptr<const AnalysisPlan>& plan = session_.live(index).plan();
        const int bars = plan && splitter_->orientation() == Qt::Vertical ? std::min(count(plan->models), 16) : 0;
        shares << 1000 * (bars + linesAroundBars + 2 * index); // the second has the legend
    }
    splitter_->setSizes(shares);
}

void ScorePane::refreshChart(int index) {
    Chart& chart = charts_[index];
    const Study& study = session_.workspace()->study;
    const QString& name = session_.view().analyses[index];
    chart.page->setVisible(index == 0 || !name.isEmpty());
    setChoices(*chart.analysis, namesIn(study, Section::analyses), name);
    const auto analysis = std::ranges::find(study.analyses, name, &Analysis::name);
    chart.method->setText(analysis == study.analyses.end() ? QString() : methodOf(*analysis).label);
    chart.analysis->setVisible(analysis != study.analyses.end());

    const LiveAnalysis& live = session_.live(index);
    if (chart.plan.lock() != live.plan()) {
        chart.axis.reset();
        shareRoom();
    }
    chart.plan = live.plan();
    QStringList counts;
    if (live.plan())
        for (const int number : live.plan()->components)
            counts << toText(number);
    chart.components->setVisible(counts.size() > 1);
    if (counts.size() > 1)
        setChoices(*chart.components, counts, counts[live.plan()->variantNear(session_.view().components)]);
    showResult(*chart.view, session_, live, [&](const ResultView& view) {
        Figure figure = scoreFigure(view, chart.axis);
        figure.exportTitle = region_->text() + " · " + chart.method->text();
        if (figure.message.isEmpty())
            chart.axis = figure.x;
        if (index == 0 && splitter_->orientation() == Qt::Vertical && charts_[1].page->isVisible() &&
            std::ranges::equal(figure.legend, charts_[1].view->figure().legend, {}, &Mark::text, &Mark::text))
            figure.exportLegend = std::exchange(figure.legend, {}); // the one below serves both
        const int line = fontMetrics().height();
        int legendWidth = 0;
        for (const Mark& entry : figure.legend)
            legendWidth += fontMetrics().horizontalAdvance(entry.text) + line;
        // With less, Qt Charts leaves the axis's title out.
        const int legendLines = std::min(2, ceilDivide(legendWidth, std::max(1, chart.page->width())));
        chart.view->setMinimumHeight((4 + legendLines) * line + 6 + count(figure.y.groups) * (line - 1));
        return figure;
    });
}

} // namespace voxicon
