#include "app/window/search_page.h"

#include "app/session/region_editor.h"
#include "app/window/pane_support.h"
#include "widgets/banner.h"
#include "widgets/grid_view.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>

namespace voxicon {

SearchPage::SearchPage(Session& session)
    : session_(session), kind_(named(new QComboBox, "mapKind", Tr::tr("What the map shows"))),
      other_(named(new QComboBox, "otherModel", Tr::tr("The model to subtract"))),
      threshold_(named(new QComboBox, "threshold", Tr::tr("Threshold"))),
      toggle_(named(new QPushButton, "search", Tr::tr("Searchlight"))),
      status_(named(makeLabel({}, "muted", true), "searchStatus", Tr::tr("Searchlight"))),
      clusters_(named(new GridView, "clusters", Tr::tr("Clusters"))) {
    kind_->addItems({Tr::tr("The model's score"), Tr::tr("The model minus"), Tr::tr("The best model")});
    threshold_->addItems({Tr::tr("No threshold"), Tr::tr("Family-wise p ≤ 0.05"), Tr::tr("False discovery q ≤ 0.05")});
    other_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(toggle_);
    for (QComboBox* box : {kind_, other_, threshold_}) {
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &SearchPage::refresh);
    }
    row->addStretch();
    keep_ = named(new QPushButton(Tr::tr("Keep as a region")), "keepMap", Tr::tr("Keep as a region"));
    keep_->setToolTip(Tr::tr("What passes the threshold. Its scores on the same data are marked as circular."));
    connect(keep_, &QPushButton::clicked, this, [this] {
        session_.regions().keepVoxels(passing_, {.name = Tr::tr("from the map"), .circular = true}, false);
    });
    row->addWidget(keep_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(status_);
    column->addWidget(clusters_, 1);

    connect(toggle_, &QPushButton::clicked, this, [this] {
        if (radius_)
            return stop({});
        const std::shared_ptr<const Design>& design = session_.leading().design();
        radius_ =
            design ? design->analysis.searchlight.radius.value_or(session_.view().radius) : session_.view().radius;
        refresh();
    });
    const auto jump = [this](const QModelIndex& cell) {
        session_.moveSphere(peaks_[cell.row()].point, session_.view().searchRadius);
    };
    connect(clusters_, &QTableView::clicked, this, jump);
    connect(clusters_, &QTableView::activated, this, jump);
    connect(&runner_, &Runner::failed, this, [this](const Error& error) { stop(asSentence(error.message)); });
    connect(&runner_, &Runner::aborted, this, [this] { stop(Tr::tr("Cancelled.")); });
    connect(&session.document(), &Document::opened, this, [this] { stop({}); });
    Q_EMIT session.runnerAdded(runner_);
    refreshOnChange(session, this, [this] { refresh(); });
    stop({});
}

std::optional<SearchPage::Request> SearchPage::wanted() const {
    const View& view = session_.view();
    const auto design = session_.workspace()->design(view.analyses[view.leadingChart]);
    if (!radius_ || !design || session_.outdated())
        return std::nullopt;
    Request request{.search = {.design = design,
                               .participant = session_.participant(),
                               .radius = *radius_,
                               .models = {design->modelNamed(view.model)}},
                    .variant = design->variantNear(view.components),
                    .kind = static_cast<MapKind>(kind_->currentIndex()),
                    .threshold =
                        threshold_->isEnabled() ? static_cast<Threshold>(threshold_->currentIndex()) : Threshold::none};
    if (request.kind == MapKind::difference)
        request.search.models.push_back(design->modelNamed(other_->currentText()));
    if (request.kind == MapKind::winner)
        request.search.models = indices(count(design->models));
    if (request.threshold != Threshold::none)
        request.search.shuffles = design->analysis.searchlight.radius && design->permutations > 0
                                      ? design->permutations
                                      : Search::usualShuffles;
    return request;
}

void SearchPage::refresh() {
    const bool subtracts = static_cast<MapKind>(kind_->currentIndex()) == MapKind::difference;
    const QStringList models = session_.workspace()->modelNames();
    setChoices(*other_, models,
               models.contains(other_->currentText()) ? other_->currentText() : models.value(models.size() - 1));
    other_->setVisible(subtracts);
    threshold_->setEnabled(!subtracts); // shuffles test a score, not a difference
    toggle_->setText(radius_ ? Tr::tr("Hide the map") : Tr::tr("Map the whole brain"));
    const std::optional<Request> request = wanted();
    if (std::exchange(request_, request) == request)
        return;
    runner_.cancel();
    showPicture({}, request ? Tr::tr("Working…") : QString());
    if (!request)
        return;
    runner_.restart([this, request = *request, cache = session_.cache()](const Runner::Post& post) {
        const Search& search = request.search;
        QElapsedTimer sinceShown;
        sinceShown.start();
        const auto showPart = [&](const SearchResult& part) {
            if (!sinceShown.hasExpired(150))
                return;
            post([this, picture = pictureOf(search, part, request.variant, request.kind, Threshold::none)] {
                showPicture(picture, Tr::tr("The map is filling in, without its threshold."));
            });
            sinceShown.start();
        };
        const auto result = cachedSearch(search, *cache, showPart);
        const SearchPicture picture = pictureOf(search, *result, request.variant, request.kind, request.threshold);
        const QString status =
            request.threshold == Threshold::none
                ? Tr::tr("Click the map to put the sphere there. Choose a threshold to list clusters.")
            : picture.peaks.empty() ? Tr::tr("Nothing passes the threshold.")
                                    : fill(Tr::tr("From %1 shuffles; not corrected for trying other models or radii. "
                                                  "Click a row to go to its peak."),
                                           search.shuffles);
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
    passing_ = picture.map.volume;
    keep_->setEnabled(!peaks_.empty());
    for (SearchPeak& peak : peaks_)
        peak.cells << session_.placeName(peak.point);
    status_->setText(status);
    TextGrid grid{
        .columns = peaks_.empty() ? QStringList() : peakColumns() << Tr::tr("Atlas"),
        .cell = [peaks = peaks_](int row, int column) { return TextGrid::Cell{.text = peaks[row].cells[column]}; }};
    for (const int row : indices(count(peaks_)))
        grid.rows << toText(row + 1);
    clusters_->setGrid(grid);
    session_.changeView([&](View& view) {
        view.searchMap = picture.map;
        view.searchRadius = radius_.value_or(0);
    });
}

} // namespace voxicon
