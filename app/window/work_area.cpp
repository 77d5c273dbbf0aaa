#include "app/window/work_area.h"

#include "app/window/brain_pane.h"
#include "app/window/detail_pane.h"
#include "app/window/guess_page.h"
#include "app/window/pane_support.h"
#include "app/window/presentation_page.h"
#include "app/window/quality_page.h"
#include "app/window/score_pane.h"
#include "app/window/solid_page.h"
#include "app/window/statistics_page.h"
#include "app/window/welcome_page.h"
#include "widgets/theme.h"

#include <QSplitter>
#include <QTabBar>

namespace voxicon {

QWidget* split(Qt::Orientation orientation, QWidget* first, QWidget* second, int firstSize, int secondSize) {
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setHandleWidth(8);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({10 * firstSize, 10 * secondSize});
    return splitter;
}

std::vector<std::pair<QString, QString>> WorkArea::modes() {
    return {{"start", Tr::tr("Welcome")},
            {"explore", Tr::tr("Explore")},
            {"statistics", Tr::tr("Statistics")},
            {"quality", Tr::tr("Quality")},
            {"guess", Tr::tr("Guess the word")}};
}

WorkArea::WorkArea(Session& session, FileMenu& files, QAction* keep)
    : tabs_(named(new QTabBar, "modes", Tr::tr("Work area"))) {
    auto* solid = new SolidPage(session);
    auto* presentation = new PresentationPage(session);
    auto* brain = new BrainPane(session, keep, [=](const BrainScene& scene) {
        solid->setScene(scene);
        presentation->setScene(scene);
    });
    auto* statistics = new StatisticsPage(session);
    connect(statistics, &StatisticsPage::chosen, this, &WorkArea::chosen);
    const std::map<QString, QWidget*> pages{
        {"start", new WelcomePage(files)},
        {"explore", split(Qt::Vertical, split(Qt::Horizontal, brain, new ScorePane(session), 690, 500),
                          new DetailPane(session, solid), 540, 330)},
        {"statistics", statistics},
        {"quality", new QualityPage(session)},
        {"guess", new GuessPage(session)},
        {"present", presentation}};
    for (const auto& [name, label] : modes())
        tabs_->setTabData(tabs_->addTab(label), name);
    for (const auto& page : pages)
        addWidget(page.second);
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setCurrentIndex(1);
    setCurrentWidget(pages.at("explore"));
    setFocusProxy(brain);
    linkTabs(*tabs_, session, &View::mode);
    connect(&session, &Session::viewChanged, this,
            [this, pages, &session] { setCurrentWidget(pages.at(session.view().mode)); });
}

} // namespace voxicon
