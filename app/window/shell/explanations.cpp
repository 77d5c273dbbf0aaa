#include "app/window/shell/explanations.h"

#include "core/base/text.h"
#include "widgets/figure_view.h"

namespace voxicon {

void explainPlots(QWidget& window) {
    const std::vector<std::pair<QStringList, QString>> sentences{
        {{"brainMatrix"}, Tr::tr("Each cell says how alike the region's patterns are for two stimuli.")},
        {{"modelMatrix"}, Tr::tr("Each cell says how alike two stimuli are in the model.")},
        {{"scatter"},
         Tr::tr("If the model explains the region, pairs that are alike in it are alike in the brain too, and the "
                "cloud rises.")},
        {{"null", "pooledNull"},
         Tr::tr(
             "These are the scores that come by chance; p is at least the share of them that reach the true score.")},
        {{"designMatrix", "checkedModel", "resemblance"},
         Tr::tr("Trials that are close in time, share a run, or are alike in number or length have like noise. If "
                "that pattern resembles the model, noise alone scores well.")},
        {{"comparison"},
         Tr::tr("A 95% interval shows how far a score would vary with other participants and stimuli; q is the false "
                "discovery rate of a difference.")},
        {{"partition"},
         Tr::tr("The variance that a model explains is split into what only it explains and what others explain too.")},
        {{"reliability"},
         Tr::tr("How well two halves of the repetitions agree on which stimuli are alike; near 0, the region holds "
                "little but noise.")},
        {{"brainMap", "modelMap"}, Tr::tr("Stimuli are placed so that those which are alike lie near each other.")},
        {{"pairs", "categories"},
         Tr::tr("The share of cases in which two stimuli are told apart; a coin would reach 50%.")},
        {{"pairFeatures"}, Tr::tr("Features that are read from the brain rightly lie on the dashed line.")},
        {{"byComponents"}, Tr::tr("More components fit more detail, and at last the noise.")},
        {{"sides"}, Tr::tr("The score of the region on the left minus that of its mirror image on the right.")},
        {{"testFigure"},
         Tr::tr("The mean scores that the test is about; a standard error shows how far a mean would vary with other "
                "participants.")},
        {{"motion"}, Tr::tr("How far the head has shifted and turned since the first volume.")},
        {{"displacement"},
         Tr::tr("How far the head moves from one volume to the next; above 0.5 mm, a volume is often spoiled.")},
        {{"design"}, Tr::tr("Each column is a time course whose size is estimated in every voxel.")}};
    for (const auto& [names, sentence] : sentences)
        for (const QString& name : names)
            window.findChild<FigureView*>(name)->setExplanation(sentence);
}

} // namespace voxicon
