// The ways to begin other than with a study file or its data: templates, lessons, merged results and recovered work.

#include "app/window/file_menu.h"
#include "app/window/recipe_dialog.h"
#include "core/base/resources.h"
#include "core/cluster/shards.h"
#include "core/demo/demo.h"
#include "core/prepare/preparation.h"
#include "core/study/relinking.h"
#include "core/study/study_file.h"
#include "widgets/banner.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace voxicon {

std::vector<FileMenu::Start> FileMenu::starts() {
    listRecent();
    return {{Tr::tr("Begin"), Tr::tr("Drag a sphere through the simulated demo, or bring your own data."), beginnings_},
            {Tr::tr("Recent studies"), Tr::tr("Go on where you left off."), recent_->actions()},
            {Tr::tr("Templates"), Tr::tr("Repeat a published study, on its data or on simulated data."),
             templates_->actions()},
            {Tr::tr("Lessons"), Tr::tr("A few minutes each, on live results."), lessons_->actions()}};
}

void FileMenu::askForTemplate(const TemplateRecipe& start) {
    askForRecipe<TemplateRecipe>(
        {.title = titleOf(start.study), .explanation = explain(start.study), .folder = startFolder()}, start, window_,
        [this](const TemplateRecipe& recipe) { openTemplate(recipe); });
}

void FileMenu::openTemplate(TemplateRecipe recipe) {
    if (recipe.simulate)
        recipe.out = {cachePath(fill("templates/%1%2.voxicon", static_cast<int>(recipe.study),
                                     QString(recipe.published ? "p" : "") + (recipe.raw ? "r" : "")))};
    opener_.restart([=, this, cache = session_.cache()](const Runner::Post& post) {
        try {
            if (recipe.simulate) // it is only a cached copy
                QFile::remove(recipe.out.file);
            const QStringList notes = writeTemplate(recipe, *cache);
            const auto open = [=, this, study = readStudy(recipe.out.file)] {
                session_.document().open(study, recipe.out.file, recipe.simulate);
                if (!recipe.simulate)
                    remember(recipe.out.file);
                session_.changeView([](View& view) { view.mode = "statistics"; });
                if (!notes.empty())
                    Q_EMIT reported(asSentence(notes[0]));
            };
            post([=, this] { whenSaved(open); });
        } catch (const Error& error) {
            post([=, this] {
                Q_EMIT failed(error.message);
                askForTemplate(recipe); // with what was typed
            });
        }
    });
}

void FileMenu::makeLessonMenu() {
    lessons_ = new QMenu(Tr::tr("&Lessons"), this);
    for (const QString& path : bundledLessons())
        lessons_->addAction(readLesson(path).title, this, [=, this] { openLesson(path); })
            ->setObjectName(QFileInfo(path).baseName());
    lessons_->addAction(Tr::tr("&Open a Lesson…"), this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(window_, Tr::tr("Lessons"), startFolder(),
                                                              Tr::tr("Lessons") + " (*.lesson)");
            !path.isEmpty())
            openLesson(path);
    });
}

void FileMenu::openLesson(const QString& path) {
    opener_.restart([=, this](const Runner::Post& post) {
        post([this, lesson = readLesson(path)] {
            const auto begin = [=, this] { Q_EMIT lessonOpened(lesson); };
            const QString& study = lesson.study;
            if (study.isEmpty())
                return begin();
            openStudy(
                [=] {
                    return study == "demo"    ? cachedDemo()
                           : study == "noise" ? writeNoiseStudy()
                           : study == "order" ? writeOrderStudy()
                                              : study;
                },
                study == "demo" || study == "noise" || study == "order", begin);
        });
    });
}

void FileMenu::openMerged(const QString& folder) {
    session_.cache()->store.alsoRead(shardFolder(folder));
    preparedStore().alsoRead(shardFolder(folder));
    openStudy(
        [=] {
            QString study = studyOfShards(folder);
            if (study.isEmpty())
                throw fileError(shardFolder(folder), Tr::tr("there are no finished shards here"));
            return study;
        },
        false, [this] { session_.changeView([](View& view) { view.page = "table"; }); });
}

void FileMenu::offerRecovery() {
    const auto ask = [this](const Recovery::Draft& draft) {
        auto* question = new QMessageBox(
            QMessageBox::Question, Tr::tr("Unsaved changes"),
            fill(Tr::tr("Voxicon ended before the changes to \"%1\" were saved. Bring them back?"),
                 draft.study.title.isEmpty() ? draft.path.isEmpty() ? Tr::tr("New study") : shortPath(draft.path)
                                             : draft.study.title),
            QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, window_);
        question->setTextFormat(Qt::PlainText);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question, &QDialog::finished, this, [=, this](int answer) {
            if (answer == QMessageBox::Discard)
                QFile::remove(draft.file);
            if (answer == QMessageBox::Yes)
                whenSaved([=, this] {
                    opener_.cancel();
                    recovery_.restore(draft);
                });
        });
        question->open();
    };
    recoverer_.restart([=](const Runner::Post& post) {
        if (const std::optional<Recovery::Draft> draft = Recovery::abandoned())
            post([=, found = *draft] { ask(found); });
    });
}

void FileMenu::relink() {
    const QString folder =
        QFileDialog::getExistingDirectory(window_, Tr::tr("Where are the files now?"), startFolder());
    if (folder.isEmpty())
        return;
    opener_.restart([=, this, study = session_.document().study()](const Runner::Post& post) {
        post([=, this, found = relinked(study, folder)] {
            if (session_.document().study() == study)
                session_.document().edit(Tr::tr("Find the moved files"), found);
        });
    });
}

} // namespace voxicon
