#include "app/window/shell/work_area.h"

#include "app/window/brain/brain_pane.h"
#include "app/window/classroom/guess_page.h"
#include "app/window/classroom/presentation_page.h"
#include "app/window/figures/figures_page.h"
#include "app/window/results/detail_pane.h"
#include "app/window/results/score_pane.h"
#include "app/window/results/statistics_page.h"
#include "app/window/shell/pane_support.h"
#include "app/window/shell/welcome_page.h"
#include "app/window/study/quality_page.h"
#include "widgets/theme.h"

#include <QSplitter>
#include <QTabBar>

namespace voxicon {

QSplitter* split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second, int firstSize,
                 int secondSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(QString("split.") + name);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({10 * firstSize, 10 * secondSize});
    return splitter;
}

std::vector<std::pair<Mode, QString>> WorkArea::modes() {
    return {{Mode::start, Tr::tr("Welcome")},         {Mode::explore, Tr::tr("Explore")},
            {Mode::statistics, Tr::tr("Statistics")}, {Mode::quality, Tr::tr("Quality")},
            {Mode::guess, Tr::tr("Guess the word")},  {Mode::figures, Tr::tr("Figures")}};
}

WorkArea::WorkArea(Session& session, FileMenu& files, QAction* keep)
    : session_(session), tabs_(named(new QTabBar, "modes", Tr::tr("Work area"))),
      presentation_(new PresentationPage(session)) {
    auto* brain = new BrainPane(session, keep, [this](const BrainScene& scene) { presentation_->setScene(scene); });
    auto* statistics = new StatisticsPage(session);
    connect(statistics, &StatisticsPage::chosen, this, &WorkArea::chosen);
    statistics_ = statistics;
    QWidget* scores = new ScorePane(session);
    details_ = new DetailPane(session);
    explore_ =
        split("details", Qt::Vertical, split("scores", Qt::Horizontal, brain, scores, 690, 500), details_, 552, 318);
    const std::map<Mode, QWidget*> pages{
        {Mode::start, new WelcomePage(files)}, {Mode::explore, explore_},
        {Mode::statistics, statistics},        {Mode::quality, new QualityPage(session)},
        {Mode::guess, new GuessPage(session)}, {Mode::figures, new FiguresPage(session)},
        {Mode::present, presentation_}};
    for (const auto& mode : modes())
        tabs_->addTab(mode.second);
    for (const auto& page : pages)
        addWidget(page.second);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setCurrentIndex(1);
    setCurrentWidget(pages.at(Mode::explore));

    connect(tabs_, &QTabBar::currentChanged, this,
            [&session](int tab) { session.changeView([&](View& view) { view.mode = modes()[tab].first; }); });
    connect(&session, &Session::viewChanged, this, [this, pages, &session, listed = modes()](const View& before) {
        arrange(before);
        setCurrentWidget(pages.at(session.view().mode));
        for (int tab = 0; tab < tabs_->count(); ++tab)
            if (listed[tab].first == session.view().mode)
                tabs_->setCurrentIndex(tab);
    });
}

bool WorkArea::lendDetails() {
    const View& view = session_.view();
    const bool presentsDetails = view.mode == Mode::present && view.plot == Plot::details;
    if (presentsDetails && details_->parent() == explore_) {
        usualSizes_ = usualSizes_.empty() ? explore_->sizes() : usualSizes_;
        presentation_->borrow(*details_);
        details_->show();
    } else if (!presentsDetails && details_->parent() != explore_) {
        explore_->addWidget(details_);
        explore_->setSizes(usualSizes_);
    }
    return presentsDetails;
}

void WorkArea::arrange(const View& before) {
    const View& view = session_.view();
    const bool presentsDetails = lendDetails();
    if (view.inLesson &&
        (!before.inLesson || before.plot != view.plot || before.mode != view.mode || before.page != view.page)) {
        usualSizes_ = usualSizes_.empty() ? explore_->sizes() : usualSizes_;
        const bool isPageChosen = before.inLesson && before.plot == view.plot && before.page != view.page;
        details_->setVisible(isPageChosen || (view.plot != Plot::scores && view.plot != Plot::both));
        explore_->setSizes({4600, 5400});
    } else if (!view.inLesson && !presentsDetails && !usualSizes_.empty()) {
        details_->show();
        explore_->setSizes(std::exchange(usualSizes_, {}));
    }
    if (before.presenting != view.presenting || before.inLesson != view.inLesson)
        enlargeType();
}

void WorkArea::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    enlargeType();
}

void WorkArea::enlargeType() {
    const View& view = session_.view();
    const int points = view.presenting ? std::clamp(height() / 48, 12, 22) : 11;
    const QString sheet = view.presenting || view.inLesson
                              ? fill("voxicon--FigureView, QTableView, QHeaderView { font-size: %1pt; }", points)
                              : QString();
    for (QWidget* pane : {details_, statistics_})
        if (pane->styleSheet() != sheet)
            pane->setStyleSheet(sheet);
}

} // namespace voxicon
