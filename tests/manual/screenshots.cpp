// Takes the manual's pictures: voxicon-screenshots FOLDER. With a theme after that, one of every mode at 1280 × 720.

#include "app/window/figures/figure_preview.h"
#include "app/window/shell/file_menu.h"
#include "core/base/language.h"
#include "core/base/resources.h"
#include "core/examples/templates.h"
#include "core/pipeline/study_file.h"
#include "tests/app/driver.h"
#include "widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace voxicon::test {
namespace {

class Photographer : public Driver {
public:
    explicit Photographer(QString prefix) : prefix_(std::move(prefix)) {}

    void show(Mode mode, Page page = Page::matrices) {
        window.session().changeView([&](View& view) {
            view.presenting = mode == Mode::present;
            view.mode = mode;
            view.page = page;
        });
    }

    void openAndWait(const QString& path) {
        window.fileMenu().openPaths({path});
        QTRY_COMPARE_WITH_TIMEOUT(window.session().document().path(), path, 60'000);
        settle();
    }

    void take(const QString& name, int wait = 500) {
        settle();
        QTest::qWait(wait);
        settle();
        window.grab().toImage().convertToFormat(QImage::Format_RGB888).save(prefix_ + name + ".png");
    }

    /// A small picture of one view, for the Welcome page.
    void takeCard(const QString& name, const QString& view) {
        settle();
        QTest::qWait(500);
        settle();
        QWidget& shown = find<QWidget>(view);
        const QSize before = shown.size();
        shown.resize(480, 320);
        QTest::qWait(400);
        shown.resize(480, 320);
        shown.grab()
            .scaled(336, 224, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .save(prefix_ + "card-" + name + ".png");
        shown.resize(before);
    }

private:
    QString prefix_;
};

QString simulated(const QString& name, TemplateRecipe recipe) {
    recipe.simulate = true;
    recipe.out = {cachePath("screenshots/" + name + ".voxicon")};
    Cache cache;
    if (!QFileInfo::exists(recipe.out.file))
        writeTemplate(recipe, cache);
    return recipe.out.file;
}

void takeStory(Photographer& user, bool forManual) {
    user.window.files().openStoryDemo();
    QTRY_VERIFY_WITH_TIMEOUT(user.study().hasStories(), 60'000);
    user.settle();
    user.show(Mode::explore, Page::timeline);
    user.settle();
    user.find<QSlider>("moment").setValue(42);
    user.take("story", 2000);
    user.takeCard("storyDemo", "timeline");
    user.show(Mode::explore, Page::meaning);
    user.window.session().moveSphere({{-38, -50, -12}}, 12);
    user.take("meaning", 4000);
    if (forManual)
        return;
    for (const auto& [page, name] :
         {std::pair{Page::drivers, "drivers"}, {Page::delays, "delays"}, {Page::explainable, "explainable"}}) {
        user.show(Mode::explore, page);
        user.take(name, 2000);
    }
}

/// With the demo's searchlight on show. It makes the README's figure as a user would.
void takeFigure(Photographer& user, const QString& prefix) {
    Session& session = user.window.session();
    user.showTab(Tr::tr("Surface"));
    user.click("display");
    user.choose("colours", Tr::tr("Red to yellow"));
    user.addToFigure("surface");
    QTest::mouseClick(&user.find<QWidget>("outlines"), Qt::LeftButton, {}, {6, 9});
    user.take("surface");
    user.click("display");
    user.showTab(Tr::tr("Flat"));
    user.take("flat");
    user.showTab(Tr::tr("Slices"));
    user.click("search");
    session.showAnalysis("encoding");
    session.changeView([](View& view) { view.model = "network-3"; });
    session.moveSphere({{-8, -30, 46}}, 10);
    user.show(Mode::explore, Page::layers);
    user.settle();
    user.addToFigure("layers");
    session.showAnalysis("rsa");
    session.changeView([](View& view) { view.model = "category"; });
    user.show(Mode::statistics);
    user.settle();
    QMenu* tests = user.find<QPushButton>("newTest").menu();
    Q_EMIT tests->aboutToShow();
    tests->actions().at(2)->menu()->actions().at(0)->trigger();
    user.take("paired");
    user.addToFigure("testFigure");
    user.show(Mode::figures);
    user.settle();
    user.type("brain.title", Tr::tr("Where the category model fits"));
    user.take("figures");
    toImage(user.find<FigurePreview>().figure()->exportable, 200).save(prefix + "figure.png");
    session.document().history().setIndex(0);
    session.showRegion("left fusiform");
    user.show(Mode::explore);
}

void takeAll(const QString& prefix, bool forManual) {
    Photographer user(prefix);
    user.window.resize(forManual ? QSize(1440, 900) : QSize(1280, 720));
    takeStory(user, forManual);
    user.window.files().openDemo();
    QTRY_VERIFY_WITH_TIMEOUT(!user.study().hasStories(), 60'000);
    user.take("window");
    user.takeCard("demo", "slice1");
    user.window.session().showRegion("left fusiform");
    user.window.session().showAnalysis("rsa");
    user.show(Mode::explore, Page::compare);
    user.take("compare", 1500);
    user.window.session().changeView([](View& view) {
        view.analyses = {"encoding", "rsa"};
        view.leadingChart = 0;
    });
    user.window.session().moveSphere({{-8, -30, 46}}, 10);
    user.window.session().changeView([](View& view) { view.model = "network-3"; });
    user.show(Mode::explore, Page::layers);
    user.settle();
    user.choose("map", Tr::tr("Best layer"));
    QTRY_VERIFY_WITH_TIMEOUT(user.find<SliceView>("slice2").scene().map.volume != nullptr, 60'000);
    user.take("layers", 1500);
    user.choose("map", Tr::tr("No map"));
    user.window.session().showRegion("left anterior temporal");
    user.window.session().changeView([](View& view) { view.model = "wordnet"; });
    user.show(Mode::explore, Page::responses);
    if (!forManual)
        user.take("responses", 1000);
    user.show(Mode::explore, Page::text);
    user.type("newText", "a small wild animal");
    user.take("new-text", 2000);
    user.window.session().showRegion("left fusiform");
    user.window.session().changeView([](View& view) {
        view.analyses = {"decoding", "rsa"};
        view.leadingChart = 1;
    });
    user.show(Mode::start);
    user.take("welcome");
    user.window.session().changeView([](View& view) { view.model = "attributes"; });
    user.show(Mode::guess);
    QTRY_VERIFY(user.find<QWidget>("vote0").isEnabled());
    for (const char* button : {"vote0", "guessNext"})
        user.click(button);
    user.take("guess");
    const QSize size = user.window.size();
    user.show(Mode::present);
    user.window.showNormal();
    user.window.resize(size);
    user.take("present");
    user.show(Mode::explore);
    user.window.session().changeView([](View& view) { view.model = "category"; });
    user.show(Mode::explore, Page::searchlight);
    user.click("search");
    user.take("searchlight");
    takeFigure(user, prefix);
    if (forManual) {
        user.window.session().showAnalysis("pls");
        user.window.session().changeView([](View& view) { view.model = "attributes"; });
        user.show(Mode::explore, Page::encoding);
        user.take("encoding", 4000);
    }
    user.window.findChild<QAction*>("4-fooling-yourself")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<QWidget*>("lessonNext")->isVisible(), 60'000);
    user.click("lessonNext");
    user.take("lesson");
    user.window.findChild<QAction*>("5-trial-order")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(user.view().participant == "blocked", 60'000);
    for (int step = 0; step < 2; ++step)
        user.click("lessonNext");
    user.take("design-null");
    user.show(Mode::explore, Page::design);
    user.take("design");
    user.window.findChild<QAction*>("7-classifiers")->trigger();
    QTRY_VERIFY_WITH_TIMEOUT(user.view().page == Page::classes, 60'000);
    for (const char* name : {"classes", "separation", "no-separation", "patterns", "guess-class"}) {
        user.take(name, 1500);
        if (forManual)
            break;
        user.click("lessonNext");
    }
    user.openAndWait(simulated("nouns", {.study = Template::nouns2, .published = true}));
    user.show(Mode::statistics);
    user.take("statistics", 1000);
    user.takeCard("template1", "testFigure");
    for (const Template study : {Template::nouns1, Template::sentences}) {
        const QString name = fill("template%1", static_cast<int>(study));
        user.openAndWait(simulated(name, {.study = study, .published = true}));
        user.show(Mode::statistics);
        if (!forManual)
            user.take(name, 1000);
        user.takeCard(name, "testFigure");
    }
    user.openAndWait(simulated("raw", {.study = Template::sentences, .raw = true}));
    user.show(Mode::quality);
    user.take("quality", 1500);
}

} // namespace
} // namespace voxicon::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failure may end it
    using namespace voxicon;
    const QTemporaryDir home;
    qputenv("VOXICON_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    QApplication::setOrganizationName("voxicon");
    const QStringList arguments = QApplication::arguments();
    installLanguage();
    applyTheme(application);
    chooseTheme(arguments.value(2, "light"));
    const bool forManual = arguments.size() < 3;
    test::takeAll(arguments.value(1, ".") + '/' + (forManual ? QString() : chosenLanguage() + '-' + arguments[2] + '-'),
                  forManual);
}
