#include "app/window/results/search_page.h"

#include "app/session/region_editor.h"
#include "app/window/shell/pane_support.h"
#include "core/methods/searchlight/group_search.h"
#include "widgets/banner.h"
#include "widgets/grid_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>

namespace voxicon {

namespace {

/// The entries of the list of thresholds. The first two are the same for a mean and for any other map.
enum ThresholdEntry { noThreshold, withShuffles, withoutShuffles };

/// Shuffles are the sound choice, unless they would take far longer than the map itself.
ThresholdEntry usualThreshold(const AnalysisPlan& plan) {
    const bool asked = plan.analysis.searchlight.radius && plan.permutations > 0;
    const bool quick = plan.method->null == Null::rescoring && !plan.scale.isAccuracy &&
                       plan.analysis.compare != Compare::kendall && plan.analysis.cells == Cells::upper;
    if (asked || quick)
        return withShuffles;
    return plan.participantCount() >= enoughParticipants ? withoutShuffles : noThreshold;
}

QString hintWithoutThreshold(const Search& search, const MapChoice& choice) {
    return choice.kind == MapKind::difference && !search.averages()
               ? Tr::tr("A difference can be tested only over participants, so this map has no threshold.")
               : Tr::tr("Click the map to put the sphere there. Choose a threshold to list clusters.");
}

} // namespace

SearchPage::SearchPage(Session& session)
    : session_(session), kind_(named(new QComboBox, "mapKind", Tr::tr("What the map shows"))),
      other_(named(new QComboBox, "otherModel", Tr::tr("The model to subtract"))),
      group_(named(new QComboBox, "groupMap", Tr::tr("How the participants are combined"))),
      threshold_(named(new QComboBox, "threshold", Tr::tr("Threshold"))),
      toggle_(named(new QPushButton, "search", Tr::tr("Searchlight"))),
      status_(named(makeLabel({}, "muted", true), "searchStatus", Tr::tr("Searchlight"))),
      clusters_(named(new GridView, "clusters", Tr::tr("Clusters"))) {
    kind_->addItems({Tr::tr("The model's score"), Tr::tr("The model minus"), Tr::tr("The best model")});
    group_->addItems({Tr::tr("Mean of participants"), Tr::tr("Pooled (fixed effects)")});
    connect(threshold_, &QComboBox::activated, this, [this] { thresholdChosen_ = true; });
    auto* row = new QHBoxLayout;
    row->addWidget(toggle_);
    for (QComboBox* box : {kind_, other_, group_, threshold_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMinimumWidth(90);
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &SearchPage::refresh);
    }
    row->addStretch();
    keep_ = named(new QPushButton(Tr::tr("Keep as a region")), "keepMap", Tr::tr("Keep as a region"));
    keep_->setToolTip(Tr::tr("The cluster that was clicked. Its scores on the same data are marked as circular."));
    connect(keep_, &QPushButton::clicked, this, &SearchPage::keepCluster);
    connect(&session, &Session::viewChanged, this, [this] {
        const View& view = session_.view();
        keep_->setEnabled(view.searchRadius > 0 && view.searchMap.volume &&
                          (!peaks_.empty() || view.mapStyle.threshold));
    });
    keep_->setEnabled(false);
    row->addWidget(keep_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(status_);
    column->addWidget(clusters_, 1);

    connect(toggle_, &QPushButton::clicked, this, [this] {
        if (radius_)
            return stop({});
        const std::shared_ptr<const AnalysisPlan>& plan = session_.leading().plan();
        radius_ = plan ? plan->analysis.searchlight.radius.value_or(session_.view().radius) : session_.view().radius;
        refresh();
    });
    const auto jump = [this](const QModelIndex& cell) {
        session_.moveSphere(peaks_[cell.row()].point, session_.view().searchRadius);
    };
    connect(clusters_, &QTableView::clicked, this, jump);
    connect(clusters_, &QTableView::activated, this, jump);
    connect(&request_, &Runner::failed, this, [this](const Error& error) { stop(asSentence(error.message)); });
    connect(&request_, &Runner::aborted, this, [this] { stop(Tr::tr("Cancelled.")); });
    connect(&session.document(), &Document::opened, this, [this] {
        thresholdsOfMean_.reset();
        stop({});
    });
    Q_EMIT session.runnerAdded(request_);
    refreshOnChange(session, this, [this] { refresh(); });
    stop({});
}

std::shared_ptr<const AnalysisPlan> SearchPage::plan() const {
    return session_.workspace()->plan(session_.view().analyses[session_.view().leadingChart]);
}

bool SearchPage::averages() const {
    return plan() && !session_.participant() && (group_->currentIndex() == 0 || !plan()->pools());
}

SearchSettings SearchPage::settings() const {
    using enum Significance;
    const auto kind = static_cast<MapKind>(kind_->currentIndex());
    return {.radius = radius_.value_or(0),
            .kind = kind,
            .other = kind == MapKind::difference || kind == MapKind::groups ? other_->currentText() : QString(),
            .pooled = !session_.participant() && !averages(),
            .significance = std::array{
                none, familyWise, averages() ? theseStimuli : falseDiscovery}[std::max(0, threshold_->currentIndex())]};
}

std::optional<SearchRequest> SearchPage::wanted() const {
    const View& view = session_.view();
    const std::shared_ptr<const AnalysisPlan> shown = plan();
    if (!radius_ || !shown || session_.outdated())
        return std::nullopt;
    return requestFor(shown,
                      {.participant = session_.participant(),
                       .model = shown->shownModel(view.model),
                       .variant = shown->variantNear(view.components)},
                      settings());
}

void SearchPage::keepCluster() {
    const View& view = session_.view();
    const QString name = (Tr::tr("cluster") + ' ' + session_.placeName(view.cursor)).trimmed();
    session_.regions().runner().enqueue(
        [=, this, map = view.searchMap, style = view.mapStyle, cursor = view.cursor](const Runner::Post& post) {
            const std::shared_ptr<const Volume> cluster = clusterAt(styled(map, style), cursor);
            if (!cluster)
                throw Error(Tr::tr("click a cluster first, in the list or on the brain"));
            post([=, this] { session_.regions().keepVoxels(cluster, {.name = name, .circular = true}, false); });
        });
}

void SearchPage::offerChoices() {
    const std::shared_ptr<const AnalysisPlan> shown = plan();
    const QStringList factors = averages() ? groupingFactors(*shown->data) : QStringList();
    if (const auto groups = static_cast<int>(MapKind::groups); factors.empty())
        kind_->removeItem(groups);
    else if (kind_->count() == groups)
        kind_->addItem(Tr::tr("The difference by"));
    const auto kind = static_cast<MapKind>(kind_->currentIndex());
    QStringList others = shown ? shown->modelNames() : QStringList();
    if (others.size() > 1)
        others.removeAt(shown->shownModel(session_.view().model));
    if (kind == MapKind::groups)
        others = factors;
    setChoices(*other_, others,
               others.contains(other_->currentText()) ? other_->currentText() : others.value(others.size() - 1));
    other_->setVisible(!others.empty() && (kind == MapKind::difference || kind == MapKind::groups));
    group_->setVisible(shown && !session_.participant() && shown->pools());
    threshold_->setEnabled(kind != MapKind::difference || averages()); // one brain has no test of a difference
    if (std::exchange(thresholdsOfMean_, averages()) != averages()) {
        threshold_->clear();
        threshold_->addItems({Tr::tr("No threshold"), Tr::tr("Family-wise p ≤ 0.05"),
                              averages() ? Tr::tr("The same, for these stimuli") : Tr::tr("False discovery q ≤ 0.05")});
        thresholdChosen_ = false;
    }
    if (!thresholdChosen_ || !threshold_->isEnabled())
        threshold_->setCurrentIndex(averages() ? usualThreshold(*shown) : noThreshold);
}

void SearchPage::refresh() {
    // One that refits can take hours, so it does not start merely because another was on show.
    if (const std::optional<SearchRequest>& last = request_.subject();
        radius_ && last && plan() && plan()->refits() && last->search.plan->method != plan()->method)
        radius_.reset();
    offerChoices();
    toggle_->setText(radius_ ? Tr::tr("Hide the map") : Tr::tr("Map the whole brain"));
    const std::optional<SearchRequest> asked = wanted();
    const auto clear = [&] { showPicture({}, asked ? Tr::tr("Working…") : QString()); };
    request_.ask(
        asked, clear, [this, cache = session_.cache()](const SearchRequest& request, const Runner::Post& post) {
            const Search& search = request.search;
            QElapsedTimer sinceShown;
            sinceShown.start();
            const auto showPart = [&](const SearchResult& part) {
                if (!sinceShown.hasExpired(150) || request.choice.kind == MapKind::groups)
                    return;
                post([this, picture = pictureOf(search, part,
                                                {.variant = request.choice.variant, .kind = request.choice.kind})] {
                    showPicture(picture, Tr::tr("The map is filling in, without its threshold."));
                });
                sinceShown.start();
            };
            const auto result = cachedSearch(search, *cache, showPart);
            const SearchPicture picture = pictureOf(search, *result, request.choice);
            const QString status =
                request.choice.threshold == Threshold::none
                    ? hintWithoutThreshold(request.search, request.choice)
                    : picture.scope + ' ' +
                          (picture.peaks.empty()
                               ? Tr::tr("Nothing passes the threshold.")
                               : Tr::tr(
                                     "Not corrected for trying other models or radii. Click a row to go to its peak."));
            post([=, this] { showPicture(picture, status); });
        });
}

void SearchPage::stop(const QString& reason) {
    radius_.reset();
    refresh();
    showPicture({}, reason.isEmpty() ? Tr::tr("A searchlight scores a sphere of the present radius around every voxel.")
                                     : reason);
}

void SearchPage::showPicture(const SearchPicture& picture, const QString& status) {
    peaks_ = picture.peaks;

    for (SearchPeak& peak : peaks_)
        peak.cells << session_.placeName(peak.point);
    status_->setText(status);
    TextGrid grid{
        .columns = peaks_.empty() ? QStringList() : peakColumns(request_.subject().value().search) << Tr::tr("Atlas"),
        .cell = [peaks = peaks_](int row, int column) { return TextGrid::Cell{.text = peaks[row].cells[column]}; }};
    for (const int row : indices(count(peaks_)))
        grid.rows << toText(row + 1);
    clusters_->setGrid(grid);
    session_.changeView([&](View& view) {
        view.searchMap = picture.map;
        view.searchPanel = {.shows = "searchlight", .search = settings()};
        view.searchRadius = radius_.value_or(0);
    });
}

} // namespace voxicon
