#include "app/report/report.h"

#include "app/figures/anatomy.h"
#include "app/figures/brain_maps.h"
#include "app/figures/class_figures.h"
#include "app/figures/comparison_figures.h"
#include "app/figures/layer_figure.h"
#include "app/figures/meaning_map.h"
#include "app/figures/paper_figure.h"
#include "app/figures/score_figures.h"
#include "app/figures/search_maps.h"
#include "app/figures/story_figures.h"
#include "app/figures/test_figures.h"
#include "core/io/files.h"
#include "core/io/staged_folder.h"
#include "core/jobs/handover.h"
#include "core/jobs/job.h"
#include "core/methods/partial_scores.h"
#include "core/pipeline/results/merged_notes.h"
#include "core/pipeline/results/methods_text.h"
#include "core/pipeline/study_file.h"
#include "core/space/cortex.h"
#include "core/stats/group_map.h"
#include "widgets/banner.h"
#include "widgets/brain/brain_figure.h"

#include <QLocale>

#include <future>
#include <ranges>

namespace voxicon {
namespace {

constexpr int mostRegionFigures = 24;

constexpr auto style = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1b2430; background: #fff; max-width: 1200px; margin: 2em auto; padding: 0 1em; }
h2 { margin-top: 2em; border-bottom: 1px solid #d5dbe3; }
p { max-width: 50em; }
img { max-width: 100%; width: 590px; vertical-align: top; margin-bottom: 1em; }
figure { margin: 0; } figure img { width: 900px; }
table { border-collapse: collapse; margin: 1em 0; font-size: 13px; display: block; overflow-x: auto; }
caption { text-align: left; color: #5c6878; white-space: nowrap; }
th, td { padding: 2px 10px; text-align: left; white-space: nowrap; border-bottom: 1px solid #edf0f4; }
th { border-bottom-color: #1b2430; }
mark { background: #fff1d0; color: #7a4b00; padding: 4px 10px; font-weight: 600; }
pre { font-size: 12px; white-space: pre-wrap; }
)";

QString element(const char* tag, const QString& text) {
    return fill("<%1>%2</%1>\n", QString(tag), text.toHtmlEscaped());
}

/// A scene belongs to the GUI thread. The wait for it can be cancelled, since that thread may be waiting for this job.
QByteArray fileOf(const Exportable& exportable, const QString& format) {
    constexpr int dotsPerInch = 600;
    if (exportable.drawsOnAnyThread)
        return toFile(exportable, format, dotsPerInch);
    const auto task =
        std::make_shared<std::packaged_task<QByteArray()>>([=] { return toFile(exportable, format, dotsPerInch); });
    std::future<QByteArray> bytes = task->get_future();
    handover::give(task.get());
    QMetaObject::invokeMethod(QCoreApplication::instance(), [task] {
        handover::take(task.get());
        (*task)();
    });
    while (bytes.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        checkpoint();
    return bytes.get();
}

// As an image, an SVG can neither clash with another nor run anything.
QString picture(const Exportable& exportable) {
    return fill("<img alt=\"%1\" src=\"data:image/svg+xml;base64,%2\">\n", exportable.title.toHtmlEscaped(),
                QString::fromLatin1(fileOf(exportable, "svg").toBase64()));
}

QString picture(const Figure& figure) { return figure.message.isEmpty() ? picture(exportableOf(figure)) : QString(); }

/// In slices, and on the cortex if it has a place there.
QString picture(BrainScene scene, const BrainMap& map) {
    scene.map = map;
    // At half the usual resolution, or a report of many maps would be too large to send.
    const auto shown = [&](BrainView view) { return picture(brainFigure(scene, {.view = view}, 2)); };
    return (scene.mesh ? shown(BrainView::surface) : QString()) +
           (map.volume->cortex && map.volume->cortex->layout().cells.empty() ? QString() : shown(BrainView::slices));
}

QString folded(const QString& summary, const QString& html) {
    return "<details>" + element("summary", summary) + html + "</details>\n";
}

QString regionPictures(const AnalysisResult& result, int index) {
    const AnalysisPlan& plan = *result.plan;
    const ResultView view{
        {.model = -1, .variant = plan.variantNear(Analysis().components[0])}, plan, result.regions[index]};
    std::vector<Figure> figures{scoreFigure(view)};
    for (const Family& family : plan.families | std::views::take(count(plan.families) > 4 ? 0 : 4)) {
        ResultView ofFamily = view;
        ofFamily.model = family.best.value_or(family.members[0]);
        figures.push_back(layerFigure(ofFamily));
        figures.back().exportTitle.clear();
        std::erase_if(figures.back().marks, [](const Mark& mark) { return mark.shape == Mark::Shape::ring; });
    }
    if (!result.details.empty()) {
        const RegionDetails& details = result.details[index];
        if (view.variant < count(details.comparisons))
            figures.push_back(comparisonFigure(view, details.comparisons[view.variant]));
        if (!plan.partitioned.empty())
            figures.push_back(partitionFigure(view, details.partition, plan.partitioned));
        if (!details.reliability.empty())
            figures.push_back(reliabilityFigure(view, details.reliability));
    }
    QString html;
    for (Figure& figure : figures) {
        figure.title = view.result.region.name + (figure.title.isEmpty() ? "" : ": " + figure.title);
        html += picture(figure);
    }
    return html;
}

QString unlessImpossible(const std::function<QString()>& make) {
    try {
        return make();
    } catch (const Error&) {
        return {};
    }
}

/// Of the study's own.
int bestModelIn(const AnalysisPlan& plan, const ResultRow& row) {
    return std::ranges::max(indices(count(plan.models)), {}, [&](int model) {
        return plan.models[model].index == BuiltModel::ofMethod ? -3 : std::fmax(-2, row.scores[model].value);
    });
}

/// For the model that scores best in each region. What cannot be drawn for it is left out.
QString detailPictures(const AnalysisPlan& plan, const RegionResult& scored, Cache& cache) {
    const RegionResult result = withBrains(plan, scored, cache);
    ResultView view{{.participant = result.participants == 1 ? std::optional(0) : std::nullopt}, plan, result};
    view.model = bestModelIn(plan, view.scoreRow());
    QString html;
    for (const auto make : plan.story
                               ? std::array{openingFigure, delayFigure, drivingWordsFigure, explainableFigure}
                               : std::array{confusionFigure, classPairsFigure, runAccuracyFigure, discriminantFigure}) {
        html += unlessImpossible([&] {
            Figure figure = make(view, cache);
            figure.title = result.region.name + ": " + figure.title;
            return picture(figure);
        });
    }
    if (!plan.story)
        return html;
    return html + unlessImpossible([&] {
               Sheet sheet{.header = {{}, {}, Tr::tr("Predicted (z)"), Tr::tr("Observed (z)")},
                           .caption = result.region.name + ": " + Tr::tr("Passages that drive the region")};
               for (const Passage& passage : drivingPassages(view, cache))
                   sheet.rows.push_back({passage.place, passage.text, decimalText(passage.predicted, 1),
                                         decimalText(passage.observed, 1)});
               return toHtml(sheet);
           });
}

QString storyMaps(const AnalysisResult& result, Cache& cache) {
    const AnalysisPlan& plan = *result.plan;
    const RegionResult& first = result.regions.front();
    const int model = bestModelIn(plan, first.meanRow() != nullptr ? *first.meanRow() : first.rows[0]);
    const auto montage = [&](const BrainMap& map) { return picture(bareScene(*plan.data, std::nullopt, cache), map); };
    QString html = unlessImpossible([&] { return montage(voxelScoreMap(plan, std::nullopt, model, cache)); });
    for (const bool ceiling : {true, false})
        html += unlessImpossible([&] { return montage(explainableMap(plan, std::nullopt, ceiling, cache)); });
    return html + unlessImpossible([&] {
               const MeaningMap meaning = meaningMap(plan, std::nullopt, model, cache);
               return montage(meaning.map) + picture(meaningLegend(meaning));
           });
}

QString analysisSection(const AnalysisResult& result, Cache& cache) {
    const auto shared = std::make_shared<AnalysisResult>(result);
    const RegionResult& first = result.regions.front();
    const bool isPlainStory =
        result.plan->story && result.plan->covariates.empty() && !result.plan->analysis.interleave;
    QString html;
    for (int who = first.participants > 1 ? first.participants : 0; who < count(first.rows); ++who) {
        const QString table = toHtml(sheetOf(scoreGrid(shared, who)));
        html += count(first.rows[who].scores) > 40 ? folded(Tr::tr("Scores by region and model"), table) : table;
    }
    for (int region = 0; region < std::min(mostRegionFigures, count(result.regions)); ++region, checkpoint())
        html += regionPictures(result, region) + (isPlainStory || result.plan->figures.contains(MethodFigure::classes)
                                                      ? detailPictures(*result.plan, result.regions[region], cache)
                                                      : QString());
    if (count(result.regions) > mostRegionFigures)
        html += element("p", fill(Tr::tr("Only the first %1 regions are plotted."), mostRegionFigures));
    return isPlainStory ? html + storyMaps(result, cache) : html;
}

QString searchSection(Search search, const SearchResult& result, Cache& cache) {
    const AnalysisPlan& plan = *search.plan;
    BrainScene scene = bareScene(*plan.data, search.participant, cache);
    if (search.ownGrid)
        scene = {.underlay =
                     std::make_shared<const Underlay>(makeUnderlay(result.toVolume([](int) { return 1.0; }), false)),
                 .cursor = {},
                 .radius = {},
                 .region = {}};
    QString html;
    for (int model = 0; model < count(plan.models); ++model, checkpoint()) {
        search.models = {model};
        const int column = model * plan.variants() + plan.variantNear(Analysis().components[0]);
        const bool thresholds = search.shuffles > 0 || (search.averages() && result.people() >= enoughParticipants);
        const SearchPicture map = pictureOf(search, result.only(std::array{column}),
                                            {.threshold = thresholds ? Threshold::familyWise : Threshold::none});
        html += picture(scene, map.map);
        Sheet peaks{.header = peakColumns(search),
                    .caption = map.peaks.empty() ? Tr::tr("Nothing passes the threshold.")
                                                 : Tr::tr("Clusters at a family-wise p of 0.05")};
        for (const SearchPeak& peak : map.peaks)
            peaks.rows.push_back(peak.cells);
        html += thresholds ? element("p", map.scope) + toHtml(peaks) : QString();
    }
    return html;
}

QString testSection(const TestResult& result, std::span<const AnalysisResult> analyses) {
    const TestView view(result, analyses);
    QString html = element("h2", result.test.name) + element("p", describeTest(result.test));
    for (const QString& note : result.notes + QStringList(result.problem.isEmpty() ? 0 : 1, result.problem))
        html += element("p", asSentence(note));
    if (!result.rows.empty())
        html += toHtml(sheetOf(view.outcomes()));
    QString tables;
    for (const Pivot& pivot : result.pivots) {
        html += count(result.pivots) <= mostRegionFigures ? picture(view.figure(pivot)) : QString();
        tables += toHtml(sheetOf(view.means(pivot)));
    }
    return html + (result.test.method == TestMethod::table ? tables : folded(Tr::tr("Table of means"), tables));
}

/// Writes each as files of its own too.
QString figureSection(const Study& study, const StagedFolder& staged, Cache& cache, QStringList& notes) {
    if (study.figures.empty())
        return {};
    const auto workspace = loadWorkspace(study, cache);
    QString html;
    for (const PaperFigure& figure : study.figures) {
        const DrawnFigure drawn = drawFigure(*workspace, figure, cache);
        notes << drawn.problems;
        for (const char* format : {"pdf", "svg", "png"})
            staged.write([&] {
                writeFile(staged.path("figures/" + safeFileName(figure.name) + '.' + format),
                          fileOf(drawn.exportable, format));
            });
        html += element("h2", figure.name) + "<figure>" + picture(drawn.exportable) + "</figure>\n";
    }
    return html;
}

QString methodsSection(const StudyResults& results) {
    const QStringList paragraphs = methodsText(results);
    QString html = element("h2", Tr::tr("Methods"));
    for (const QString& paragraph : paragraphs)
        html += element("p", paragraph);
    const QStringList references = referencesIn(paragraphs);
    html += references.empty() ? QString() : element("h3", Tr::tr("References"));
    for (const QString& reference : references)
        html += element("p", reference);
    return html;
}

} // namespace

QStringList writeReport(const Study& study, const QString& studyFolder, const QString& path, Cache& cache) {
    requireWritable(path, inputFiles(study));
    StagedFolder staged(QFileInfo(path).path());
    std::map<QString, QString> maps;
    const StudyResults results = computeStudy(
        study, studyFolder, cache, [&](const Search& search, const SearchResult& result, const QString&, QStringList&) {
            const AnalysisPlan& plan = *search.plan;
            // The mean's map stands for all, where there is one.
            const bool hasMean = plan.participantCount() > 1 && whyNotSearched(plan, std::nullopt).isEmpty();
            if (hasMean ? search.averages() : search.participant.has_value())
                maps[plan.analysis.name] += searchSection(search, result, cache);
        });
    const QString title = study.title.isEmpty() ? Tr::tr("Voxicon report") : study.title;
    QString html = fill("<!doctype html>\n<html lang=\"%1\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                        "content=\"width=device-width\">\n",
                        QLocale().bcp47Name()) +
                   element("title", title) + "<style>" + style + "</style>\n" + element("h1", title);
    if (study.simulated)
        html += element("mark", Tr::tr("Simulated data: these are not real brains"));
    QStringList notes = results.notes;
    html += figureSection(study, staged, cache, notes) + methodsSection(results);
    for (const TestResult& test : results.tests)
        html += testSection(test, results.analyses);
    for (const AnalysisResult& result : results.analyses) {
        const Analysis& analysis = result.plan->analysis;
        html += element("h2", analysis.name + ": " + methodOf(analysis).label) +
                (result.regions.empty() ? maps[analysis.name] : analysisSection(result, cache));
    }
    html += element("h2", Tr::tr("Provenance"));
    for (const QString& note : mergedNotes(notes))
        html += element("p", asSentence(note));
    Sheet inputs{.header = {Tr::tr("File"), Tr::tr("Hash")}};
    for (const auto& input : results.provenance["inputs"].items())
        inputs.rows.push_back(
            {QString::fromStdString(input.key()), QString::fromStdString(input.value().get<std::string>())});
    html += folded(Tr::tr("Input files"), toHtml(inputs)) +
            folded(Tr::tr("The study, with every default filled in"),
                   element("pre", QString::fromStdString(results.provenance["study"].dump(2))));
    staged.write([&] { writeFile(staged.path(QFileInfo(path).fileName()), (html + "</html>\n").toUtf8()); });
    return notes + staged.commit({.inputs = inputFiles(study), .author = "report " + QFileInfo(path).fileName()});
}

} // namespace voxicon
