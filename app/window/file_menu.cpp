#include "app/window/file_menu.h"

#include "app/report/report.h"
#include "app/window/bids_dialog.h"
#include "app/window/import_dialog.h"
#include "core/analysis/run_study.h"
#include "core/cluster/shards.h"
#include "core/demo/demo.h"
#include "core/io/files.h"
#include "core/study/study_file.h"
#include "widgets/export_menu.h"
#include "widgets/save_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace voxicon {
namespace {

constexpr auto recentKey = "recentStudies";

QString studyFilter() { return Tr::tr("Voxicon studies") + " (*.voxicon)"; }

Study newStudy() {
    Study study;
    study.analyses = defaultAnalyses();
    return study;
}

/// A text field hands its edit over when it loses the focus.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

FileMenu::FileMenu(Session& session, QWidget* window)
    : QMenu(Tr::tr("&File"), window), session_(session), window_(window), recovery_(session.document()) {
    addAction(Tr::tr("&New Study"), QKeySequence::New, this, [this] {
        whenSaved([this] {
            opener_.cancel();
            session_.document().open(newStudy(), {}, true);
        });
    });
    templates_ = addMenu(Tr::tr("New from a &Template"));
    for (const Template study : {Template::nouns1, Template::nouns2, Template::sentences})
        templates_->addAction(titleOf(study) + QChar(0x2026), this, [=, this] { askForTemplate({.study = study}); })
            ->setObjectName(fill("template%1", static_cast<int>(study)));
    beginnings_ << addAction(Tr::tr("&Open Study…"), QKeySequence::Open, this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(window_, Tr::tr("Open a study"), startFolder(), studyFilter());
            !path.isEmpty())
            openPaths({path});
    });
    recent_ = addMenu(Tr::tr("Open &Recent"));
    recent_->setObjectName("recent");
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecent);
    beginnings_.prepend(addAction(Tr::tr("Open the &Demo"), this, &FileMenu::openDemo));
    addAction(Tr::tr("Open &Merged Results…"), this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(window_, Tr::tr("Folder for the results"), startFolder());
            !folder.isEmpty())
            openMerged(folder);
    });
    addSeparator();
    addFiles_ = addAction(Tr::tr("Add &Images and Tables…"), Qt::CTRL | Qt::Key_I, this, [this] {
        openPaths(QFileDialog::getOpenFileNames(window_, Tr::tr("Add images and tables"), startFolder()));
    });
    beginnings_ << addFiles_ << addAction(Tr::tr("Add a &BIDS or SPM Folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(window_, Tr::tr("Add a folder"), startFolder());
            !folder.isEmpty())
            openPaths({folder});
    });
    addAction(Tr::tr("Re&load the Files"), QKeySequence::Refresh, &session, &Session::reload);
    addSeparator();
    addAction(Tr::tr("&Save"), QKeySequence::Save, this, [this] { save(false); });
    addAction(Tr::tr("Save &As…"), QKeySequence::SaveAs, this, [this] { save(true); });
    addAction(Tr::tr("Run All and &Export…"), Qt::CTRL | Qt::Key_E, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(window_, Tr::tr("Folder for the results"), startFolder());
            !folder.isEmpty())
            exportTo(folder);
    });
    addAction(Tr::tr("&Write a Report…"), Qt::CTRL | Qt::Key_P, this, [this] {
        if (const QString path =
                askWhereToSave(window_, Tr::tr("Write a report"), startFolder(), "HTML (*.html)", "html");
            !path.isEmpty())
            reportTo(path);
    });
    QMenu* views = addMenu(Tr::tr("Export a &Figure or Table"));
    connect(this, &QMenu::aboutToShow, this, [=] { listExports(*views, *window); });
    addSeparator();
    addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);

    for (Runner* runner : {&opener_, &saver_, &exporter_, &recoverer_}) {
        connect(runner, &Runner::failed, this, [this](const Error& error) { Q_EMIT failed(error.message); });
        Q_EMIT session.runnerAdded(*runner);
    }
    makeLessonMenu();
    connect(&session.document(), &Document::opened, this,
            [this] { fileStamp_ = std::make_shared<QString>(fileStamps({session_.document().path()})); });
    session.document().open(newStudy(), {}, true);
}

QString FileMenu::startFolder() {
    return session_.document().needsPath() ? QDir::currentPath() : session_.document().folder().path();
}

void FileMenu::whenSaved(const std::function<void()>& then) {
    finishTyping();
    if (!session_.document().modified())
        return then();
    auto* question = new QMessageBox(QMessageBox::Question, Tr::tr("Unsaved changes"),
                                     fill(Tr::tr("Save the changes to \"%1\"?"), session_.document().title()),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        question, &QDialog::finished, this,
        [=, this](int answer) {
            if (answer == QMessageBox::Save)
                save(false, then);
            else if (answer == QMessageBox::Discard)
                then();
        },
        Qt::QueuedConnection);
    question->open();
}

void FileMenu::openPaths(const QStringList& paths) {
    const auto study = std::ranges::find_if(paths, [](const QString& path) { return hasEnding(path, {".voxicon"}); });
    if (study != paths.end())
        openStudy([path = QFileInfo(*study).absoluteFilePath()] { return path; }, false);
    else if (paths.size() == 1 && hasEnding(paths[0], {".lesson"}))
        openLesson(paths[0]);
    else if (paths.size() == 1 && QFileInfo::exists(shardFolder(paths[0])))
        openMerged(paths[0]);
    else if (!paths.empty())
        importFiles(paths);
}

void FileMenu::openDemo() { openStudy(cachedDemo, true); }

void FileMenu::openStudy(const std::function<QString()>& locate, bool isDemo, const std::function<void()>& then) {
    opener_.restart([=, this](const Runner::Post& post) {
        const QString path = locate();
        post([=, this, study = readStudy(path)] {
            whenSaved([=, this] {
                session_.document().open(study, path, isDemo);
                if (!isDemo)
                    remember(path);
                if (then)
                    then();
            });
        });
    });
}

void FileMenu::importFiles(const QStringList& paths) {
    // People's own data must not end up among the demo's simulated participants.
    const Document& document = session_.document();
    const bool leavesDemo = document.needsPath() && !document.path().isEmpty();
    opener_.restart([=, this, study = document.study()](const Runner::Post& post) {
        if (paths.size() == 1 && isBidsFolder(paths[0]))
            return post([=, this] { importBidsFolder(QDir(paths[0]).absolutePath(), leavesDemo); });
        std::vector<ImportFile> files = inspectFiles(paths, study);
        if (files.empty())
            throw Error(Tr::tr("there are no images or tables here"));
        const bool startsAnew = leavesDemo && std::ranges::any_of(files, [](const ImportFile& file) {
                                    return bringsParticipant(file.role);
                                });
        if (startsAnew)
            files = inspectFiles(paths, {});
        const auto ask = [=, this] {
            auto* dialog = new ImportDialog(startsAnew ? newStudy() : session_.document().study(), files,
                                            session_.cache(), window_);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::accepted, this, [=, this] {
                if (startsAnew)
                    session_.document().open(newStudy(), {}, true);
                session_.document().edit(Tr::tr("Add files"), dialog->proposal());
            });
            dialog->open();
        };
        post([=, this] { startsAnew ? whenSaved(ask) : ask(); });
    });
}

void FileMenu::importBidsFolder(const QString& folder, bool startsAnew) {
    auto* dialog = new BidsDialog(folder, window_);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const auto add = [=, this, participants = dialog->participants(), simulated = dialog->isSimulated()] {
            if (startsAnew)
                session_.document().open(newStudy(), {}, true);
            Study study = session_.document().study();
            for (Participant participant : participants) {
                participant.id = unusedName(participant.id, namesIn(study, Section::participants));
                study.participants.push_back(participant);
            }
            study.simulated = study.simulated || simulated;
            session_.document().edit(Tr::tr("Add files"), study);
            session_.changeView([](View& view) { view.mode = "quality"; });
        };
        startsAnew ? whenSaved(add) : add();
    });
    dialog->open();
}

void FileMenu::save(bool askForPath, const std::function<void()>& then) {
    finishTyping();
    if (!askForPath && !session_.document().needsPath())
        return saveTo(session_.document().path(), then);
    if (const QString path = askWhereToSave(window_, Tr::tr("Save the study"), startFolder(), studyFilter(), "voxicon");
        !path.isEmpty())
        saveTo(path, then);
}

void FileMenu::saveTo(const QString& path, const std::function<void()>& then) {
    saver_.startNext([=, this, study = session_.document().study(), from = session_.document().path(),
                      stamp = fileStamp_](const Runner::Post& post) {
        copyOwnFiles(from, path);
        const Study saved = withOwnFilesOf(study, from, path);
        QStringList notes;
        if (path == from && *stamp != fileStamps({path})) // another program has written it meanwhile
            notes = writeNewStudy(saved, path);
        else
            writeStudy(saved, path);
        *stamp = fileStamps({path});
        post([=, this] {
            remember(path);
            Q_EMIT reported(fill(Tr::tr("Saved %1"), shortPath(path)));
            if (!notes.empty())
                Q_EMIT failed(fill(Tr::tr("another program had changed the file; %1"), notes[0]));
            Document& document = session_.document();
            if (document.study() != study) // edited meanwhile, so there is still unsaved work
                return then ? whenSaved(then) : void();

            document.markSaved(path);
            if (then)
                then();
        });
    });
}

void FileMenu::exportTo(const QString& folder) {
    finishTyping();
    const Document& document = session_.document();
    exporter_.restart([=, this, study = document.study(), base = document.folder().path(),
                       cache = session_.cache()](const Runner::Post& post) {
        runStudy(study, base, folder, *cache);
        post([=, this] {
            Q_EMIT reported(
                fill(Tr::tr("Wrote scores.tsv and provenance.json to %1"), QDir::toNativeSeparators(folder)));
        });
    });
}

void FileMenu::reportTo(const QString& path) {
    finishTyping();
    const Document& document = session_.document();
    exporter_.startNext([=, this, study = document.study(), base = document.folder().path(),
                         cache = session_.cache()](const Runner::Post& post) {
        writeReport(study, base, path, *cache);
        post([=, this] { Q_EMIT reported(fill(Tr::tr("Saved %1"), shortPath(path))); });
    });
}

void FileMenu::remember(const QString& path) {
    QSettings settings;
    QStringList recent = QStringList{path} + settings.value(recentKey).toStringList();
    recent.removeDuplicates();
    settings.setValue(recentKey, recent.mid(0, 10));
}

void FileMenu::listRecent() {
    QMenu* menu = recent_;
    menu->clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu->addAction(shortPath(path).replace('&', "&&"), this, [=, this] { openPaths({path}); });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace voxicon
