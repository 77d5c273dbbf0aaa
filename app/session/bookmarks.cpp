#include "app/session/bookmarks.h"

namespace voxicon {

Bookmark bookmarkOf(const Session& session, const QString& name) {
    const View& view = session.view();
    Bookmark bookmark{.name = name,
                      .region = view.region,
                      .participant = view.participant.isEmpty() ? groupRowName : view.participant,
                      .model = view.model,
                      .analyses = {view.analyses[view.leadingChart], view.analyses[1 - view.leadingChart]},
                      .test = view.test,
                      .area = view.mode == "start" || view.mode == "present" ? "explore" : view.mode,
                      .tab = view.page,
                      .plot = view.plot};
    bookmark.analyses.removeAll("");
    if (view.region.isEmpty() && session.workspace()->hasGeometry()) {
        bookmark.center = view.cursor;
        bookmark.radius = std::clamp(view.radius, 1.0, 50.0);
    }
    return bookmark;
}

void applyBookmark(Session& session, const Bookmark& bookmark) {
    const Study& study = session.workspace()->study;
    const auto require = [](const QStringList& names, const QStringList& known) {
        for (const QString& name : names)
            if (!name.isEmpty() && !known.contains(name))
                throw Error(fill(Tr::tr("it refers to \"%1\", but the study has only %2"), name, quotedList(known)));
    };
    require({bookmark.region}, namesIn(study, Section::regions));
    require({bookmark.participant}, namesIn(study, Section::participants) + QStringList{groupRowName});
    require({bookmark.model}, session.workspace()->modelNames());
    require(bookmark.analyses, namesIn(study, Section::analyses));
    if (!bookmark.region.isEmpty())
        session.showRegion(bookmark.region);
    if (bookmark.center || bookmark.radius)
        session.moveSphere(bookmark.center.value_or(session.view().cursor),
                           bookmark.radius.value_or(session.view().radius));
    session.changeView([&](View& view) {
        const auto take = [](QString& shown, const QString& wanted) { shown = wanted.isEmpty() ? shown : wanted; };
        take(view.participant, bookmark.participant);
        if (view.participant == groupRowName)
            view.participant = study.participants.size() == 1 ? study.participants[0].id : QString();
        take(view.model, bookmark.model);
        take(view.test, bookmark.test);
        take(view.page, bookmark.tab);
        take(view.plot, bookmark.plot);
        take(view.mode, view.presenting && bookmark.area == "explore" ? "present" : bookmark.area);
        if (!bookmark.analyses.empty()) {
            view.analyses = {bookmark.analyses[0], bookmark.analyses.value(1)};
            view.leadingChart = 0;
        }
    });
}

} // namespace voxicon
