#include "widgets/study_tree.h"

#include "widgets/theme.h"

namespace voxicon {

StudyTree::StudyTree() {
    named(this, "studyTree", Tr::tr("Study"));
    setHeaderHidden(true);
    setIndentation(14);
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    for (int section = 0; section <= static_cast<int>(Section::tests); ++section) {
        auto* row = new QTreeWidgetItem(this);
        row->setFont(0, heading);
        row->setExpanded(true);
    }
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { Q_EMIT chosen(selected()); });
    connect(this, &QTreeWidget::itemClicked, this, [this] { Q_EMIT chosen(selected()); });
}

void StudyTree::setStudy(const Study& study, const QString& title, std::span<const Error> errors) {
    const QSignalBlocker quiet(this);
    topLevelItem(0)->setText(0, title);
    const std::array headings{Tr::tr("Participants (%1)"), Tr::tr("Models (%1)"), Tr::tr("Regions (%1)"),
                              Tr::tr("Analyses (%1)"), Tr::tr("Tests (%1)")};
    for (int section = 1; section < topLevelItemCount(); ++section) {
        const QStringList names = namesIn(study, static_cast<Section>(section));
        QTreeWidgetItem* heading = topLevelItem(section);
        heading->setText(0, fill(headings[section - 1], names.size()));
        // A long list of participants would push the rest out of sight.
        if (heading->childCount() != names.size())
            heading->setExpanded(static_cast<Section>(section) != Section::participants || names.size() <= 4);
        while (heading->childCount() > names.size())
            delete heading->child(heading->childCount() - 1);
        for (int index = 0; index < names.size(); ++index) {
            QTreeWidgetItem* row = index < heading->childCount() ? heading->child(index) : new QTreeWidgetItem(heading);
            row->setText(0, names[index]);
            row->setIcon(0, {});
            row->setToolTip(0, {});
        }
    }
    for (const Error& error : errors) {
        if (QTreeWidgetItem* row = rowOf(error.cause); row != nullptr && row->parent() != nullptr) {
            row->setIcon(0, style()->standardIcon(QStyle::SP_MessageBoxCritical));
            row->setToolTip(0, plainTip(error.message));
            row->parent()->setExpanded(true);
        }
    }
}

StudyItem StudyTree::selected() const {
    const QModelIndex index = currentIndex();
    return index.parent().isValid()
               ? StudyItem{.section = static_cast<Section>(index.parent().row()), .index = index.row()}
               : StudyItem{};
}

void StudyTree::select(StudyItem item) { setCurrentItem(rowOf(item)); }

QTreeWidgetItem* StudyTree::rowOf(StudyItem item) const {
    QTreeWidgetItem* heading = topLevelItem(static_cast<int>(item.section));
    return item.section == Section::study ? heading : heading->child(item.index);
}

} // namespace voxicon
