#include "app/window/shell/main_window.h"

#include "app/window/classroom/lesson_bar.h"
#include "app/window/results/class_chooser.h"
#include "app/window/shell/add_menu.h"
#include "app/window/shell/explanations.h"
#include "app/window/shell/file_menu.h"
#include "app/window/shell/frame_gate.h"
#include "app/window/shell/help_menu.h"
#include "app/window/shell/last_visit.h"
#include "app/window/shell/long_jobs.h"
#include "app/window/shell/manual.h"
#include "app/window/shell/region_menu.h"
#include "app/window/shell/view_menu.h"
#include "app/window/shell/work_area.h"
#include "app/window/study/study_pane.h"
#include "app/window/study/workbench.h"
#include "widgets/banner.h"
#include "widgets/job_bar.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>

namespace voxicon {

MainWindow::MainWindow()
    : problem_(named(new Banner, "problem", Tr::tr("Problem with the study"))),
      failure_(named(new Banner, "failure", Tr::tr("Failure"))),
      simulated_(named(makeLabel(Tr::tr("Simulated data: these are not real brains"), "badge"), "simulated",
                       Tr::tr("Simulated data"))) {
    makeStatusBar();
    longJobs_ = new LongJobs(session_);
    fileMenu_ = new FileMenu(session_, this);
    auto* add = new AddMenu(session_, fileMenu_->addFilesAction(), this);
    study_ = new StudyPane(session_, add);
    makePanes(add->keepAction());

    const QUndoStack& history = session_.document().history();
    menuBar()->addMenu(fileMenu_);
    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    edit->addActions({history.createUndoAction(this), history.createRedoAction(this), study_->duplicateAction(),
                      study_->removeAction()});
    edit->actions().at(0)->setShortcuts(QKeySequence::Undo);
    edit->actions().at(1)->setShortcuts(QKeySequence::Redo);
    auto* view = new ViewMenu(session_, this);
    menuBar()->addMenu(view);
    makePresenterKeys(view);
    connect(view, &ViewMenu::reported, &files(), &StudyFiles::reported);
    menuBar()->addMenu(add);
    menuBar()->addMenu(new RegionMenu(session_, add->keepAction(), this));
    connect(&session_, &Session::failed, &files(), &StudyFiles::failed);
    connect(&session_, &Session::reported, &files(), &StudyFiles::reported);
    menuBar()->addMenu(Tr::tr("&Tools"))->addAction(Tr::tr("Model &Workbench…"), Qt::CTRL | Qt::Key_M, this, [this] {
        auto* workbench = findChild<Workbench*>();
        workbench = workbench != nullptr ? workbench : new Workbench(session_, this);
        workbench->setAttribute(Qt::WA_DeleteOnClose);
        workbench->show();
        workbench->raise();
    });
    menuBar()->addMenu(makeHelpMenu(this, fileMenu_->lessonMenu(),
                                    [this] { return manualPageFor(session_, study_->sectionAtWork()); }));

    connect(add, &AddMenu::added, study_, &StudyPane::select);
    connect(&files(), &StudyFiles::reported, this, [this](const QString& message) {
        failure_->hide();
        statusBar()->showMessage(message, 8000);
    });
    connect(&files(), &StudyFiles::failed, this, [this](const QString& message) {
        failure_->showMessage(Banner::Tone::error, asSentence(message), Tr::tr("Dismiss"),
                              [this] { failure_->hide(); });
    });
    connect(&session_.document(), &Document::opened, failure_, &QWidget::hide);
    connect(&session_.document(), &Document::changed, this, &MainWindow::showTitle);
    connect(&session_.document(), &Document::saved, this, &MainWindow::showTitle);
    connect(&history, &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&session_, &Session::workspaceChanged, this, &MainWindow::showProblem);
    gate_ = std::make_unique<FrameGate>(session_, this);
    setAcceptDrops(true);
    const QSize room = screen()->availableSize() - QSize(16, 40); // less the frame and the title bar
    resize(QSize(1480, 920).boundedTo(room));
    showTitle();
}

MainWindow::~MainWindow() {
    // The panes and menus refer to the session, so they have to go before it does.
    session_.document().history().disconnect(this);
    while (auto* child = findChild<QWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
}

StudyFiles& MainWindow::files() { return fileMenu_->files(); }

void MainWindow::makeStatusBar() {
    auto* jobs = new JobBar;
    jobs->watch(session_.loader());
    for (int chart = 0; chart < View::charts; ++chart) {
        jobs->watch(session_.live(chart).scoring());
        jobs->watch(session_.live(chart).shuffling());
        jobs->watch(session_.live(chart).mapping());
    }
    connect(&session_, &Session::runnerAdded, jobs, &JobBar::watch);
    QLabel* hint = makeLabel(
        Tr::tr("Drag on the brain to move the sphere · Shift + wheel: radius · K: keep it · F1: help"), "muted");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&session_, &Session::viewChanged, hint, [=, this] {
        if (session_.view().mode != Mode::explore)
            hint->setText(Tr::tr("Right-click a figure or table to export it · F11: present · F1: help"));
        else if (session_.workspace()->hasDomain())
            hint->setText(
                Tr::tr("Drag on the brain to move the sphere · Shift + wheel: radius · K: keep it · F1: help"));
        else
            hint->setText(Tr::tr("Click a bar to look closer at its model · F1: help"));
    });
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(8, 0, 8, 2);
    statusBar()->addWidget(hint, 1);
    jobs->displace(hint);
    statusBar()->addPermanentWidget(jobs);
    statusBar()->addPermanentWidget(simulated_);
}

void MainWindow::makePanes(QAction* keep) {
    auto* area = new WorkArea(session_, *fileMenu_, keep);
    connect(area, &WorkArea::chosen, this, [this](StudyItem item) { study_->select(item); });
    menuBar()->setNativeMenuBar(false);
    menuBar()->setCornerWidget(area->tabs());
    lesson_ = new LessonBar(session_);
    connect(&files(), &StudyFiles::lessonOpened, lesson_, &LessonBar::begin);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 2, 8, 0);
    column->addWidget(failure_);
    column->addWidget(problem_);
    column->addWidget(longJobs_);
    column->addWidget(lesson_);
    column->addWidget(split("study", Qt::Horizontal, study_, area, 270, 1200), 1);
    setCentralWidget(page);
    explainPlots(*this);
    area->findChild<QWidget*>("slice2")->setFocus();
}

// A presenter's remote sends Page Down and Page Up.
void MainWindow::makePresenterKeys(ViewMenu* menu) {
    const auto step = [=, this](int by) { lesson_->active() ? lesson_->step(by) : menu->stepBookmark(by); };
    const auto leave = [this] {
        session_.changeView([](View& view) {
            view.presenting = view.mode != Mode::present;
            view.mode = view.presenting ? Mode::present : Mode::explore;
        });
    };
    const std::array keys{new QShortcut(Qt::Key_PageDown, this, [=] { step(1); }),
                          new QShortcut(Qt::Key_PageUp, this, [=] { step(-1); }),
                          new QShortcut(Qt::Key_Escape, this, leave)};
    for (QShortcut* key : keys)
        key->setEnabled(false);
    addActions(menu->actions() + fileMenu_->actions()); // so that their keys work while the menus are hidden
    connect(&session_, &Session::viewChanged, this, [=, this](const View& before) {
        const bool presenting = session_.view().presenting;
        study_->setVisible(!presenting && !session_.view().inLesson && session_.view().mode < Mode::guess);
        if (presenting == before.presenting)
            return;
        for (QShortcut* key : keys)
            key->setEnabled(presenting);
        menuBar()->setVisible(!presenting);
        statusBar()->setVisible(!presenting);
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    });
}

void MainWindow::showTitle() {
    const Document& document = session_.document();
    setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.modified());
    simulated_->setVisible(document.study().simulated);
}

void MainWindow::showProblem() {
    const Workspace& workspace = *session_.workspace();
    if (session_.outdated())
        return;
    if (workspace.errors.empty())
        return problem_->showMessage(Banner::Tone::hint, {});
    const Error& error = workspace.errors.front();
    const auto show = [&](const QString& action, std::function<void()> act) {
        problem_->showMessage(Banner::Tone::error, asSentence(error.message), action, std::move(act));
    };
    if (workspace.data && workspace.study.analyses.empty()) {
        problem_->showMessage(Banner::Tone::hint, asSentence(error.message));
    } else if (workspace.isUnfinished()) {
        problem_->showMessage(
            Banner::Tone::hint,
            fill(Tr::tr("%1 You can drop files or folders on this window."), asSentence(error.message)) +
                (workspace.study.models.empty() ? QString()
                                                : ' ' + Tr::tr("Tools → Model Workbench shows the models alone.")),
            Tr::tr("Add files…"), [this] { fileMenu_->addFilesAction()->trigger(); });
    } else if (workspace.lacksStimuli) {
        show(Tr::tr("Classify the trials"), [this, error] { showClassification(session_, error.cause.index); });
    } else if (workspace.missesFiles) {
        show(Tr::tr("Find the moved files…"), [this] { fileMenu_->relink(); });
    } else if (!error.missingStimuli.empty()) {
        show(Tr::tr("Leave them out for everyone"), [this, error] {
            Study study = session_.document().study();
            study.exclude << error.missingStimuli;
            study.exclude.removeDuplicates();
            session_.document().edit(Tr::tr("Leave out stimuli"), study);
        });
    } else if (error.cause != StudyItem{}) {
        show(Tr::tr("Show its settings"), [this, error] { study_->select(error.cause); });
    } else {
        show(Tr::tr("Try again"), [this] { session_.reload(); });
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayClose_)
        return;
    event->ignore();
    files().whenFreeToQuit([this] {
        mayClose_ = true;
        rememberVisit(*this, session_);
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    fileMenu_->openPaths(paths);
}

} // namespace voxicon
